# A specialist or a volunteer. Volunteers need no text: their squares say what they do.
extends: card
defaults: {player: "", start: "", scouting: 0, text: ""}
let:
  tone: "{{ colour or 'plum' }}"
  on_tone: "{{ 'ink' if colour == 'yellow' else 'ivory' }}"
  label: "{{ 'Volunteer' if squares else 'Specialist' }}"
  label.zh-Hant: "{{ '義工' if squares else '專家' }}"
styles:
  die: {fill: "{{ tone }}", color: "{{ on_tone }}", bold: true}   # a badge within the line
elements:
  body:
    box: {left: 4, right: 4, bottom: 11.5, height: 24}
    group:
      action: {if: text, text: "{{ text }}", size: 9.5pt, icon_size: 145%, leading: 1.45, align: center, balance: true, grow: 1, behind: flavour}
      gather:
        if: squares
        behind: flavour
        style: row
        gap: 2
        grow: 1
        group:
          die: {image: die, tint: "{{ colour }}", fill: night, radius: 2, padding: 0.1, box: {width: 10, height: 10}}
          text:
            text: "Gain **{{ squares }}** of the resource\non the [{{ words[colour] }}]{die} die."
            text.zh-Hant: "獲得 **{{ squares }}** 個\n[{{ words[colour] }}]{die} 骰子所示的資源。"
            size: 9.5pt
            leading: 1.4
  squares:
    box: [3.5, 3.5, 7, 24]
    flow: column
    gap: 1
    group:
      square:
        for: _ in range(squares)
        image: "mark_{{ colour }}"
        box: {width: 6.5, height: 6.5}
        fill: "{{ colour }}"
        stroke: ivory
        stroke_width: 0.4
        radius: 1
        padding: 1.5
  speciality:
    if: not squares
    image: "{{ 'volunteer' if role == 'specialist' else role }}"
    style: badge
    fill: plum
    box: [3.5, 3.5, 9, 9]
  zodiac: {if: player, image: "{{ player }}", style: [badge, corner], fill: "{{ player }}"}
  start: {image: "{{ start }}", tint: "{{ on_tone }}", box: {left: 12.6, bottom: 3.5, width: 4, height: 4}}
  scouting:
    box: {right: 4, bottom: 3.3, width: 14, height: 4.4}
    flow: row
    align: right
    gap: 0.5
    group:
      symbol: {for: _ in range(scouting), image: scouting, tint: "{{ on_tone }}", box: {width: 4.2}}
