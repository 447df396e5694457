from game.ui.drawing.pictures import Pictures


def test_a_picture_is_kept_only_while_frames_ask_for_it():
    def make(name):
        made.append(name)
        return name

    made, pictures = [], Pictures()
    for frame in ("a", "ab", "b", "ab"):
        assert [pictures.get(make, name) for name in frame] == list(frame)
        pictures.end_frame()
    assert made == ["a", "b", "a"]
