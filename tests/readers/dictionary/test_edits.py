import pytest

from cltc.errors import InputError
from cltc.readers import Dictionary, Edit, Entry, Mark, Upload, read_dictionary
from cltc.readers.dictionary.edits import read_edits
from cltc.readers.dictionary.export import as_word_pairs


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("拘束 custody remove", [Edit("拘束", "custody", True)]),
        (
            "拘束 police custody ADD\n除く to remove",
            [("拘束", "police custody"), ("除く", "to remove")],
        ),
        ("強盗 robbery; theft", [("強盗", "robbery"), ("強盗", "theft")]),
        ("Raub = robbery, theft", [("Raub", "robbery"), ("Raub", "theft")]),
        ("強盗,robbery; theft,remove", [("強盗", "robbery", True), ("強盗", "theft", True)]),
        ("彼\the/him\tremove", [("彼", "he/him", True)]),
        (
            "My fixes\naction,English,word\nRemove.,song,曲\n,tune,曲",
            [("曲", "song", True), ("曲", "tune")],
        ),
        ("word translation action\n英語 English", [("英語", "English")]),
    ],
)
def test_edits_as_people_type_them(text, expected):
    assert read_edits(Upload("edits.txt", text.encode())) == [Edit(*each) for each in expected]


def test_a_lone_remove_is_asked_about():
    with pytest.raises(InputError, match="line 1: 'remove' may be a translation or the change"):
        read_edits(Upload("edits.txt", "除く remove".encode()))


def test_a_download_reads_back_with_additions_at_full_strength():
    main = [
        Entry("犬", ("dog", "spy"), "", True, marks=(Mark.NOUN, Mark.NOUN | Mark.SLANG)),
        Entry("犬", ("dog",), "", True, marks=(Mark.OTHER_NAME,)),
        Entry("狗", ("dog",), "いぬ", False, 0.5, lemma="犬"),
    ]
    added = Entry("犬", ("hound",))
    saved = as_word_pairs([Dictionary(main), Dictionary([added])])
    by_hand = "猫\t\t\t\t\t\tcat\r\n".encode()
    assert read_dictionary(Upload("saved.tsv", saved + by_hand)).entries == [
        *main,
        added._replace(common=True),
        Entry("猫", ("cat",), common=True),
    ]
