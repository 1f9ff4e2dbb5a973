"""What the page calls the settings of a print and of a list, the methods and the exports."""

LABELS = {  # by the keywords of the API
    "method": "Method",
    "paper": "Paper",
    "printer": "Printer",
    "low_ink": "Save ink",
    "blanks": "Add blank cards",
    "bleed": "Bleed",
    "gutter": "Gutter",
    "cut_lines": "Cutting guides",
    "corner_marks": "Mark the corners",
    "flip": "Turn the sheet over",
    "offset": "Move the backs",
    "stamp": "Version stamp",
    "color": "Colours",
    "profile": "Colour profile",
    "quality": "Picture quality",
    "dpi": "Pixels to the inch",
    "rounded": "Round the corners",
    "base_url": "Web address of the pictures",
    "skip_unsold": "Leave out what the service does not sell",
    "one_order": "Put decks of one size together",
    "product": "Product",
    "marks": "Registration marks",
    "mark_inset": "From the paper's edge to the marks",
    "lang": "Language to print",
    "edition": "Edition",
    "since": "Only what changed since last time",
    "card": "Cards to replace",
    "spoiled": "Sheets to replace",
}
SOURCE_LABELS = {  # by the keys under cards:
    "sheet": "Sheet",
    "header": "Header row",
    "columns": "Column names",
    "transpose": "One card a column",
    "encoding": "Encoding",
    "separator": "Separator",
    "bleed": "Bleed that the art has",
}
METHOD_WORDS = {
    "adhesive": (
        "Stick two sheets together",
        "Fronts on photo paper, backs on sticker paper. The most like real cards.",
    ),
    "duplex": ("Print on both sides", "One sheet of thick card, with the backs on its rear."),
    "fold": ("Fold and glue", "Any paper and a glue stick. Nothing needs lining up."),
    "fronts": ("Fronts only", "The quickest. For sleeves, with an old card behind each."),
}
TARGET_WORDS = {
    "png": ("Pictures of the cards", "A PNG of each front and back, for a website or a post."),
    "pdf": ("One card on each page", "A PDF for each deck, as a print shop may want it."),
    "sheets": ("Sheets as pictures", "The sheets as PNGs, for a photo kiosk or a phone."),
    "tts": ("Tabletop Simulator", "A saved object, to play your game online."),
    "gamecrafter": ("The Game Crafter", "Pictures in the sizes that this service prints."),
    "makeplayingcards": ("MakePlayingCards", "Pictures in the sizes that this service prints."),
    "drivethrucards": ("DriveThruCards", "A PDF for each size that this service prints."),
    "cutter": ("A cutting machine", "Sheets with registration marks, and outlines to cut."),
    "release": (
        "A release to publish",
        "One PDF for each edition, with a cover, the rules, instructions and the sheets.",
    ),
}
