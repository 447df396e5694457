"""The yardstick: an empty pygame window, tuned as the game's is."""

import os
import sys
import time

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
sys.modules.update(numpy=None, pkg_resources=None)
import pygame  # noqa: E402

pygame.display.init()
pygame.font.init()
window = pygame.display.set_mode((int(sys.argv[1]), int(sys.argv[2])), pygame.RESIZABLE)
window.fill("darkgreen")
pygame.display.flip()
print(time.monotonic(), flush=True)
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    time.sleep(1 / 60)
frames = []
for _ in range(600 * (len(sys.argv) > 3)):
    start = time.perf_counter()
    window.fill("darkgreen")
    pygame.display.flip()
    frames.append(time.perf_counter() - start)
    time.sleep(max(0, 1 / 60 - frames[-1]))
print(*(f"{time.monotonic()}:{took}" for took in frames))
