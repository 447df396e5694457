"""The figures on the coach's panel."""


def test_each_share_of_the_next_card_has_its_own_label(start):
    # On 15, one of the ten unseen cards makes 21, three stay under it and six go over.
    game = start("TS 5S  6H  2C 3C 4C  7D 8D 9D TD JD QD", "Ada")
    game.press("C L")
    assert "make 21: 10% | under 21: 30% | bust: 60%" in game.words()
