from engine.formats.entry import read_entry
from game.words.dialogs import as_read


def test_the_caption_says_what_was_taken_and_what_was_passed_over():
    assert as_read(read_entry("Draw 3\n123\nGood luck!\n456", 1)) == (
        "This is the first of several deals. Draw 3, as read. Passed over: “Good luck!”."
    )


def test_long_words_are_cut_short():
    assert as_read(read_entry("123\n" + "so {hard} " * 99, 1)).endswith("so {hard} …”.")
