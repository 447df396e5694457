"""At launch, the game offers back any work that was left unsaved in the workshop."""

from game.decks.workshop_drafts import DraftFile, DraftTakenError, SpoiltDraftError, left_behind
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.common.message import Message, Options
from game.ui.scenes.workshop.editor import WorkshopScene
from game.ui.widgets import Button
from game.wording import cards, workshop
from game.wording.workshop import Drafts, Workshop


def offer_draft(over: Scene) -> Route:
    """Returns a panel that offers the latest unsaved draft, or None if there is no draft.

    A draft that is neither opened nor discarded is offered again at the next launch.
    """
    files = left_behind(over.session.folder)
    return _offer(over, files) if files else None


def _offer(over: Scene, files: list[DraftFile]) -> Route:
    file, *others = files

    def carry_on() -> Route:
        try:
            return WorkshopScene(over, file.take(), file)
        except DraftTakenError:
            return Message(over, Drafts.heading, Drafts.taken)

    def discard() -> Route:
        try:
            file.take()
        except DraftTakenError:
            return Message(over, Drafts.heading, Drafts.taken)
        file.remove()
        return offer_draft(over) or Go.BACK

    try:
        work = file.read()
    except SpoiltDraftError:
        why = workshop.spoilt(file.set_aside())
        then = (lambda: _offer(over, others)) if others else None
        return Message(over, Drafts.heading, why, Drafts.next, then)
    name = work.draft.title.strip() or (work.path.name if work.path else Workshop.new)
    return Options(
        over,
        Drafts.heading,
        f"{workshop.left_unsaved(name, cards.count(len(work.draft.cards)))}\n{Drafts.waits}",
        Button("yes", Drafts.carry_on, carry_on, "Enter", main=True),
        # Discard has no key, as the player may have started to type their name.
        Button("discard", Workshop.discard, discard),
    )
