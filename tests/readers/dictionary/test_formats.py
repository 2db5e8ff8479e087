"""The entries here are model-written in each format's syntax, not excerpts."""

import gc
import gzip

import pytest

from cltc.errors import InputError
from cltc.readers import Entry, Upload, read_dictionary
from cltc.readers.dictionary.pinyin import with_tone_marks
from cltc.readers.dictionary.reading import _collector_paused


def read(text, encoding="utf-8", **options):
    return read_dictionary(Upload("words", text.encode(encoding)), **options)


def glosses(dictionary):
    return [(entry.headword, *entry.glosses) for entry in dictionary.entries]


def unmarked(dictionary):
    return [entry._replace(marks=()) for entry in dictionary.entries]


def skipped_lines(dictionary):
    return [row.line for row in dictionary.skipped]


EDICT = """　？？？ /EDICT, a header/Created: 2020/
犬 [いぬ] /(n) (1) dog (a pet (often (very) loyal))/(n) (2) {law} informer/(P)/
今日 [きょう] /(n) today/
今日は [こんにちは] /(int) (uk) hello/
見る [みる] /(v1) (1) to look (at/over) closely/(v1) (2) (uk) to try/to attempt/
観る [みる] /(v1) (1) to watch/(v1) (2) (uk) to try/to attempt/(P)/
空 [から] /(n) (only a note)/
not an entry
"""


def test_edict():
    dictionary = read_dictionary(Upload("edict.gz", gzip.compress(EDICT.encode("euc_jp"))))
    assert unmarked(dictionary) == [
        Entry("犬", ("dog", "informer"), "いぬ", common=True),
        Entry("今日", ("today",), "きょう"),
        Entry("今日は", ("hello",), "こんにちは"),
        Entry("見る", ("to look closely", "to try", "to attempt"), "みる"),
        Entry("観る", ("to watch", "to try", "to attempt"), "みる", common=True),
        Entry("こんにちは", ("hello",)),
        Entry("みる", ("to try", "to attempt"), common=True),
    ]
    assert (dictionary.format, dictionary.language) == ("edict", "ja")
    assert "Electronic Dictionary Research" in dictionary.credit
    assert skipped_lines(dictionary) == [7, 8]


def test_edict2_has_an_entry_for_each_spelling():
    line = "猫(P);貓(oK);根子 [ねこ(猫;貓)(P);ねっこ(根子)] /(n) (See 犬・1) (uk) cat/(P)/EntL1X/"
    assert unmarked(read(line)) == [
        Entry("猫", ("cat",), "ねこ", common=True),
        Entry("貓", ("cat",), "ねこ"),
        Entry("根子", ("cat",), "ねっこ"),
        Entry("ねこ", ("cat",), common=True),
        Entry("ねっこ", ("cat",)),
    ]


CEDICT = """# CC-CEDICT
貓 猫 [mao1] /cat; kitty (informal)/CL:隻|只[zhi1]/Taiwan pr. [mao2]/
王 王 [Wang2] /surname Wang/
抓 抓 [[zhua1]] /to hold sb or sth back/fig. to grasp sb's point/see you/
甲 甲 [mao1] /old variant of 乙[mao1]/
乙 乙 [mao1] /see 貓|猫[mao1]/
丙 丙 [bing3] /variant of 丁[ding1]/
丁 丁 [ding1] /variant of 丙[bing3]/
京 京 [jing1] /a city near 天津[Tian1 jin1], abbr. for 北京[Bei3 jing1]/
"""


def test_cedict():
    dictionary = read(CEDICT)
    assert glosses(dictionary) == [
        ("猫", "cat", "kitty"),
        ("貓", "cat", "kitty"),
        ("王", "Wang"),
        ("抓", "to hold back", "to grasp point", "see you"),
        ("京", "a city near"),
        ("甲", "cat", "kitty"),
        ("乙", "cat", "kitty"),
    ]
    assert [entry.reading for entry in dictionary.entries[1:4]] == ["māo", "Wáng", "zhuā"]
    assert (dictionary.language, skipped_lines(dictionary)) == ("zh", [7, 8])


def test_tone_marks():
    numbered = ["lu:3 xing2", "gou3", "liu2 gui4", "Ai4 ma5", "", "xue2xiao4", "K ge1", "nu:e4"]
    marked = ["lǚ xíng", "gǒu", "liú guì", "Ài ma", "", "xuéxiào", "K gē", "nüè"]
    assert with_tone_marks(numbered) == marked


DING = """# URL :: https://dict.tu-chemnitz.de/
Hund {m}; Köter {m} (klein; laut | frech) [ugs.] | Hunde {pl} :: dog <dgo>; cur | dogs
jdn./etw. sehen {vt} :: to see sb./sth.
Nummer {f} /Nr./ :: number /no./; form of address
eins | zwei :: one
"""


def test_ding():
    dictionary = read(DING)
    assert glosses(dictionary) == [
        ("Hund", "dog", "cur"),
        ("Köter", "dog", "cur"),
        ("Hunde", "dogs"),
        ("sehen", "to see"),
        ("Nummer", "number", "form of address"),
    ]
    assert (dictionary.language, skipped_lines(dictionary)) == ("de", [5])


WIKTIONARY = """gatos {m} :: plural of gato
gato {m} [zoology] :: cat, tomcat (a pet, often grey)
gata {f} :: beauty; feminine form of gato
correndo {v} :: gerund of correr
"""


@pytest.mark.parametrize("header", ["# From en.wiktionary.org\n", "\n"])
def test_wiktionary_follows_inflected_forms(header):
    dictionary = read(header + WIKTIONARY)
    assert glosses(dictionary) == [
        ("gato", "cat", "tomcat"),
        ("gata", "beauty"),
        ("gatos", "cat", "tomcat"),
        ("gata", "cat", "tomcat"),
    ]
    assert "Wiktionary" in dictionary.credit
    assert skipped_lines(dictionary) == [5]


JMDICT = """<?xml version="1.0"?>
<!DOCTYPE JMdict [<!-- <entry> --><!ENTITY uk "usually kana">]>
<JMdict>
<entry><k_ele><keb>猫</keb><ke_pri>ichi1</ke_pri></k_ele>
<k_ele><keb>根子</keb><ke_pri>news2</ke_pri></k_ele>
<r_ele><reb>ねこ</reb><re_restr>猫</re_restr></r_ele><r_ele><reb>ねっこ</reb></r_ele>
<sense><stagr>ねこ</stagr><misc>&uk;</misc><gloss>cat (a pet)</gloss>
<gloss xml:lang="ger">Katze</gloss><gloss g_type="expl">a small animal</gloss></sense>
<sense><stagk>根子</stagk><gloss xml:lang="eng">root &amp; stump</gloss></sense></entry>
<entry><r_ele><reb>テロ</reb></r_ele><sense><gloss>terror</gloss></sense></entry>
<entry><r_ele><reb>パン</reb></r_ele><sense><gloss xml:lang="fre">pain</gloss></sense></entry>
</JMdict>"""


def test_jmdict():
    dictionary = read(JMDICT)
    assert unmarked(dictionary) == [
        Entry("猫", ("cat",), "ねこ", common=True),
        Entry("根子", ("root & stump",), "ねっこ"),
        Entry("ねこ", ("cat",)),
        Entry("テロ", ("terror",)),
    ]
    assert (dictionary.format, skipped_lines(dictionary)) == ("jmdict", [11])


TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><title>Test FreeDict Dictionary</title>
<entry><form><orth>été</orth><pron>ete</pron></form><sense><def>saison chaude</def>
<cit type="trans"><quote>summer</quote></cit><cit type="example"><quote>en été</quote>
<cit type="trans"><quote>in summer</quote></cit></cit></sense></entry>
<entry xml:id="a"><form><orth>quitter</orth></form>
<sense><def>to leave sb, to quit <note>formal</note></def></sense></entry>
<entry><form><orth>étés</orth></form><sense><note>Plural of <ref>été</ref></note></sense></entry>
<entry><form><orth>cassé</form></entry>
</TEI>"""


def test_tei():
    dictionary = read(TEI)
    assert unmarked(dictionary) == [
        Entry("été", ("summer",), "ete"),
        Entry("quitter", ("to leave", "to quit")),
        Entry("étés", ("summer",), lemma="été"),
    ]
    assert "Test FreeDict Dictionary" in dictionary.credit
    assert skipped_lines(dictionary) == [8]


@pytest.mark.parametrize("text", [JMDICT, TEI])
def test_xml_that_is_cut_short_is_refused(text):
    with pytest.raises(InputError, match="cut short"):
        read(text[:-30])


def test_xml_entities_never_expand():
    declared = '<!DOCTYPE TEI [<!ENTITY big "EXPANDED">]>\n' + TEI.replace("to quit", "&big;")
    jmdict = JMDICT.replace("]>", '<!ENTITY big "EXPANDED">]>').replace("terror", "&big;")
    for text in declared, jmdict:
        assert "EXPANDED" not in str(read(text).entries)


def test_a_zipped_dictionary_is_its_largest_file(zipped):
    assert read_dictionary(zipped({"LICENSE": "Free", "cedict.u8": CEDICT})).format == "cedict"


def test_overlapping_reads_leave_the_garbage_collector_on(monkeypatch):
    is_enabled, other_read = gc.isenabled, _collector_paused()

    def look_and_let_the_other_finish():
        seen = is_enabled()
        other_read.__exit__(None, None, None)
        return seen

    gc.enable()
    other_read.__enter__()
    monkeypatch.setattr(gc, "isenabled", look_and_let_the_other_finish)
    with _collector_paused():
        pass
    assert is_enabled()
