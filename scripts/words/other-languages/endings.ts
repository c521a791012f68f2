import type { OtherLanguage } from "./languages";

// Each line is a set of endings that one stem can take, with "-" for none.
const PARADIGMS: Record<OtherLanguage, string[]> = {
  es: [
    "- s es a as",
    "o a os as ito ita itos itas",
    "z ces",
    "ón ones ona onas",
    "ar o as a amos áis an é aste ó aron e es emos éis en ad ado ada ados adas ando aba abas aban " +
      "aré arás ará arán aría arías arían ara aras aran ase ases asen arse",
    "er ir o es e emos imos éis ís en í iste ió ieron a as amos áis an ed id ido ida idos idas " +
      "iendo ía ías ían eré erás erá erán ería iré irás irá irán iría iera ieras ieran iese",
  ],
  fr: [
    "- s x e es",
    "al ale ales aux",
    "eur eurs euse euses eux",
    "if ifs ive ives",
    "ier iers ière ières",
    "er e es ons ez ent é ée és ées ant ais ait ions iez aient ai as a âmes âtes èrent ât " +
      "erai eras era erons erez eront erais erait",
    "ger geons geant geais geait geai geas gea",
    "cer çons çant çais çait çai ças ça",
    "yer ie ies ient iera ierai",
    "ir is it i ie ies issons issez issent isse isses issais issait issant îmes îtes irent ît " +
      "irai iras ira irons irez iront irais irait",
    "re s t ons ez ent e es u ue us ues ant ais ait ions iez is it rai ras ra rons rez ront rais rait",
  ],
  de: [
    "- e en n er ern es s em ere eren ste sten in",
    "en e st t est et te test ten tet ete eten end ende er ung",
    "n e st t te test ten tet nd",
  ],
};

const SHORTEST_STEM = 2;

/** What the word's stem would be with each other ending of its kind. Most of them are no words. */
export function possibleForms(word: string, language: OtherLanguage): string[] {
  return PARADIGMS[language].flatMap((paradigm) => {
    const endings = paradigm.split(" ").map((ending) => ending.replace("-", ""));
    return endings
      .filter((ending) => word.endsWith(ending) && word.length - ending.length >= SHORTEST_STEM)
      .map((ending) => word.slice(0, word.length - ending.length))
      .flatMap((stem) => endings.map((ending) => stem + ending));
  });
}
