"""What a column's heading says that it holds, in the languages that lists are often in."""

from __future__ import annotations

from printpnp.expressions.card_fields import TITLE_FIELDS
from printpnp.expressions.values import slug
from printpnp.patterns import lazy_pattern

# For each field of the built-in templates, other words for it, the likeliest first.
_WORDS = {
    "name": " ".join(TITLE_FIELDS) + " bezeichnung label",
    "text": """text rules rule effect effects ability abilities description body desc
        tekst opis efekt effekt wirkung regel beschreibung fähigkeit texte effet capacité
        texto efecto efeito descripción descrição habilidad testo effetto descrizione
        beschrijving текст описание эффект 效果 描述 説明 効果 テキスト 효과""",
    "flavor": "flavor flavour quote lore story snark fluff zitat citation cytat",
    "cost": "cost price mana koszt cena kosten preis coût prix coste costo custo цена 費用 コスト",
    "type": """type kind category class suit faction subtitle typ tipo rodzaj kategorie
        catégorie тип 類型 类型""",
    "art": "art artwork image img picture illustration photo bild obraz grafika imagen immagine",
    "icon": "icon symbol ikona icône icono",
    "color": "color colour kolor farbe couleur colore cor цвет",
    "attack": "attack atk power strength damage might atak siła angriff stärke attaque ataque",
    "health": "health hp life toughness defense defence def hit zdrowie życie leben vie vida",
    "value": "value worth coins gold wartość wert valeur valor valore",
    "points": "points vp victory score punkty punkte puntos punti",
    "rarity": "rarity rzadkość seltenheit rareté rareza",
    "artist": "artist illustrator",
    "level": "level lvl tier rank poziom stufe grad niveau nivel livello",
    "school": "school szkoła schule école escuela",
    "casting_time": "casting cast time",
    "range": "range reach zasięg reichweite portée alcance",
    "components": "components komponenten composantes componentes",
    "duration": "duration dauer durée duración",
    "classes": "classes class klassen clases",
    "notes": "notes note comment comments todo status uwagi notizen url link source",
    "serial": "id no nr lp number nummer code key slug uuid",
}
_WORDS["category"] = _WORDS["type"]
_RANKS = {
    field: {word: rank for rank, word in reversed(list(enumerate(words.split())))}
    for field, words in _WORDS.items()
}
_HUMP = lazy_pattern(r"(?<=[a-z])(?=[A-Z0-9])")


def likeness(heading: str, field: str) -> float:
    """How plainly a heading means a field: from 0, not at all, to 1, which is its very name.

    A heading that has such a word among others, as "Main Text" has, is at most 0.5.
    """
    whole = slug(heading)
    if whole == field:
        return 1
    ranks = _RANKS.get(field, {})
    if whole in ranks:
        return 0.9 - ranks[whole] / 1000
    words = slug(_HUMP.sub(" ", heading)).removeprefix("card").split("_")  # as in cardtitle
    if words[-1] == "type" and field not in ("type", "category"):
        return 0  # an "Effect Type" is no effect
    held = [ranks[word] for word in words if word in ranks and word not in ("card", "carte")]
    return 0.5 - min(held) / 1000 - len(words) / 100 if held else 0
