format: 1
name: Biohazard
version: "1.0"
language: en # every name.pl and text.pl is Polish: build with --lang pl
templates: ../../templates/biohazard
data: data.yaml

fonts:
  default: Source Sans 3
  display: Oswald

colors:
  ink: "#211f27"
  bone: "#f0e4c4"
  cream: "#faf4e2"
  sand: "#dcc89c"
  pallor: "#e6e6bc"
  mould: "#bcc58c"
  gold: "#e6b33d"
  sepia: "#5a4632"
  blood: "#a8291f"
  rust: "#b8501f"
  ochre: "#94690f"
  olive: "#5c6636"
  moss: "#3f5526"
  green: "#2f7045"
  teal: "#276b70"
  blue: "#2c6095"
  navy: "#263f5e"
  violet: "#5a4d73"
  plum: "#6b2f5b"
  slate: "#434a54"
  stone: "#a49b8f"
  taupe: "#7a6e62"

icons: icons
icon_colors: # the icons are drawn in black and tinted here
  default: text
  damage: blood
  threat: blood
  endurance: blood
  strength: rust
  initiative: ochre
  terror: plum
  psyche: teal
  infection: green
  resource: green
  deck_equipment: blue
  food: rust
  ammunition: olive
  medicine: teal
  tools: violet
  antidote: blue

documents:
  rules:
    from: RULES.md
    size: a5
    booklet: true
    template: rules-page
    margins: [17, 11, 15, 11]
    font_size: 9pt
    accent: blood
    styles:
      default: {leading: 1.28}
      title: {size: 58pt, weight: 700, case: upper, tracking: 5%, align: center, color: bone, fill: ink, stroke: none, padding: 3}
      h2: {case: upper, tracking: 3%}
      example: {fill: cream, stroke: gold}
      table_head: {fill: bone}
      caption: {color: sepia}
      contents: {size: 8pt, leading: 1.15}
      component: {size: 7.5pt}
      ours: {color: blood, bold: true} # the sign of a rule that we chose

# &name labels a value and *name uses it again; <<: copies in its keys. This is plain YAML.
decks:
  # Cards are 63 x 88 mm unless a deck says otherwise.
  infected: {cards: infected.yaml, front: infected, back: back, title: infected, title.pl: zarażeni}
  actions:
    title: actions
    title.pl: akcje
    cards: actions.yaml
    for_each: &each-player {player: [bear, fox, cat, stag, fish, owl, hare, crow]}
    front: action
    back: action-back
  professions: {cards: professions.yaml, front: profession, back: back, title: professions, title.pl: profesje}
  positive-traits: {cards: traits-positive.yaml, front: card, back: back, title: positive traits, title.pl: cechy pozytywne}
  negative-traits: {cards: traits-negative.yaml, front: card, back: back, title: negative traits, title.pl: cechy negatywne}
  crises: {cards: crises.yaml, front: card, back: back, title: crises, title.pl: kryzysy}
  events: {cards: events.yaml, front: card, back: back, title: events, title.pl: wydarzenia}

  # One spreadsheet makes the four equipment decks.
  ordinary: &equipment
    title: ordinary equipment
    title.pl: ekwipunek zwykły
    cards: {file: equipment.csv, where: area == 'ordinary'}
    front: equipment
    back: equipment-back
  military: {<<: *equipment, cards: {file: equipment.csv, where: area == 'military'}, title: military equipment, title.pl: ekwipunek wojskowy}
  medical: {<<: *equipment, cards: {file: equipment.csv, where: area == 'medical'}, title: medical equipment, title.pl: ekwipunek medyczny}
  technical: {<<: *equipment, cards: {file: equipment.csv, where: area == 'technical'}, title: technical equipment, title.pl: ekwipunek techniczny}

  aids:
    title: player aids
    title.pl: karty pomocy
    cards: [{name: Player aid, count: 4}]
    front: aid
    back: aid-icons

  # Tokens and tiles want thicker paper, so they get files of their own.
  areas:
    title: area tiles
    title.pl: kafle obszarów
    shape: hex
    size: 44mm
    safe: 2mm
    print: &thick {stock: thick}
    cards: areas.yaml
    front: area
    back: area-back
  resources: &token
    title: resources
    title.pl: zasoby
    shape: circle
    size: 20mm
    safe: 1.5mm
    print: *thick
    front: token
    back: token
    cards:
      - {name: food, color: rust, count: 24}
      - {name: ammunition, color: olive, count: 20}
      - {name: medicine, color: teal, count: 12}
      - {name: tools, color: violet, count: 10}
      - {name: antidote, color: blue, count: 4}
  damage:
    <<: *token
    title: damage tokens
    title.pl: żetony obrażeń
    size: 16mm
    cards:
      - {name: damage, color: blood, count: 36}
      - {name: infection, color: green, count: 12}
    back: damage-back
  hordes:
    <<: *token
    title: hordes
    title.pl: hordy
    size: 25mm
    cards: [{name: horde, color: moss, count: 12}]
  threat-markers:
    <<: *token
    title: threat markers
    title.pl: znaczniki zagrożenia
    cards: [{name: threat, color: blood, count: 12}]
    front: {extends: marker, let: {value: "+1"}}
    back: {extends: marker, let: {value: "−1", color: slate}}
  time-marker:
    <<: *token
    title: time marker
    title.pl: znacznik czasu
    cards: [{name: time}]
    front: {extends: token, let: {name: day, color: ochre}}
    back: {extends: token, let: {name: night, color: navy}}
  player-markers:
    <<: *token
    title: player markers
    title.pl: znaczniki graczy
    size: 10mm
    for_each: *each-player
    cards: [{name: marker, count: 3}]
    front: player-marker
    back: player-marker

  survivor-sheets: &sheet
    title: survivor sheets
    title.pl: planszetki ocalałych
    size: 260x90mm # fits Letter paper too
    print: &one-sided {method: fronts, stock: card}
    for_each: *each-player
    cards: [{name: Survivor, name.pl: Ocalały, stats: [initiative, psyche, endurance], points: 10, highest: 6, slots: 4}]
    front: survivor-sheet
  infected-sheets:
    <<: *sheet
    title: infected sheets
    title.pl: planszetki zarażonych
    cards:
      - name: Infected
        name.pl: Zarażony
        stats: [initiative, terror, endurance, strength]
        points: 12
        highest: 8
        slots: 4
        terror_per_follower: 2
        evolution_steps: 2
    front: infected-sheet

  board:
    title: board
    title.pl: plansza
    size: 730x545mm
    tile: true
    print: *one-sided
    cards: board.yaml
    front: board

  standees:
    title: standees
    title.pl: pionki
    kind: standee
    size: 25x45mm
    safe: 1.5mm
    print: *one-sided
    for_each: *each-player
    cards: [{name: survivor}, {name: infected}]
    front: standee

  dice:
    title: dice
    title.pl: kości
    kind: dice
    cards:
      - {name: survivor, color: bone, count: 2, faces: [1, 2, 3, 4, 5, 6]}
      - {name: horde, color: moss, count: 1, faces: [1, 2, 3, 4, 5, 6]}
    front: die

  # One box for all the cards would not fit on A4. Each takes its depth from what it holds.
  survivors-box: &box
    title: survivors’ box
    title.pl: pudełko ocalałych
    kind: box
    print: *one-sided
    front: box
    back: box-back
    side: box-side
    end: box-side
    holds: [actions, positive-traits, negative-traits]
    cards: [{name: Survivors, name.pl: Ocalali, art: art/skyline.svg}]
  city-box:
    <<: *box
    title: city box
    title.pl: pudełko miasta
    holds: [infected, crises, events, aids]
    cards: [{name: The City, name.pl: Miasto, art: art/skyline_night.svg}]
  equipment-box:
    <<: *box
    title: equipment box
    title.pl: pudełko ekwipunku
    holds: [professions, ordinary, military, medical, technical]
    cards: [{name: Equipment, name.pl: Ekwipunek, art: art/skyline_toxic.svg}]
