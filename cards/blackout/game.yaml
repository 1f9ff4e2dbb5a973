# Blackout: an unofficial prototype kit, in English and Traditional Chinese (--lang zh-Hant).
format: 1
name: Blackout
name.zh-Hant: 全城停電
version: "1.0"
language: en
templates: ../../templates/blackout
icons: icons

fonts:
  display: Barlow Condensed
  story: Source Serif 4

colors:
  night: "#161b33"
  indigo: "#232e55"
  dusk: "#3a4677"
  harbour: "#184a5a"
  paper: "#f7ebcb"
  ivory: "#fffaec"
  sand: "#e6d3a3"
  lamp: "#f2b244"
  mist: "#abd0c4"
  plum: "#56365f"
  maroon: "#7e2b36"
  ink: "cmyk(0, 0, 0, 100)"   # small text stays sharp in one ink
  # The dice and the players have colours of their own names, so a field can serve as a fill.
  red: "#c6412f"
  blue: "#36699f"
  yellow: "#f2b244"
  tiger: "#c25e1e"
  rabbit: "#ad4677"
  ox: "#2f7656"
  rooster: "#62539a"

# Each thing keeps one colour, in a cost or in a sentence. Other icons follow their text.
icon_colors:
  default: text
  medkit: "#b8362e"
  tools: "#4d5869"
  food: "#2f7656"
  fuel: "#cf6a22"
  water: "#2f77ad"
  information: "#74498a"
  battery: night
  coin: own
  points: "#e9a22c"
  truck: harbour
  gps: maroon
  mark_red: ivory
  mark_blue: ivory
  mark_yellow: night
  card_red: own
  card_blue: own
  card_yellow: own
  cube_red: own
  cube_blue: own
  cube_yellow: own

# What templates can look up.
data:
  - tables.yaml
  - map: {file: map.yaml}
    dice: {file: dice.yaml}

documents:
  rules:
    from: RULES.md   # and RULES.zh-Hant.md
    size: a5
    booklet: true
    template: rules-page
    margins: [20, 11, 14, 11]
    font_size: 9pt
    accent: maroon
    color: ink
    styles:
      default: {icon_size: 130%}
      body: {leading.zh-Hant: 1.52}
      title: {size: 62pt, weight: 700, color: paper, align: center, stroke: none, icon_size: 95%, icon_color: lamp}
      h2: {size: 16pt, case: upper, tracking: 4%, color: indigo, stroke: lamp, stroke_width: 0.5}
      h3: {size: 12pt, case: upper, tracking: 3%, color: maroon}
      example: {fill: paper, stroke: lamp}
      table: {leading: 1.4}
      table_head: {fill: paper, stroke: lamp}
      caption: {italic.zh-Hant: false}

decks:
  # Cards, 63 x 88 mm
  starting:
    title: starting cards
    title.zh-Hant: 起始卡
    for_each: &each_player {player: [tiger, rabbit, ox, rooster]}   # &name marks a value; *name repeats it
    cards: starting.yaml
    front: person
    back: player-back
  starting_objectives:
    title: starting objectives
    title.zh-Hant: 起始目標卡
    cards: starting-objectives.yaml
    front: resident
    back: player-back
  objectives:   # two lists, shuffled into one deck
    title: objective cards
    title.zh-Hant: 目標卡
    cards:
      - {file: residents.yaml, defaults: {type: resident}}
      - {file: plans.yaml, defaults: {type: plan}}
    front: "{{ type }}"
    back: cover
  emergency_plans:
    title: emergency plans
    title.zh-Hant: 緊急計畫
    cards: emergency.yaml
    front: emergency
    back: emergency-back
  dice_faces:
    title: dice-face cards
    title.zh-Hant: 骰面卡
    for_each: *each_player
    cards: [{name: Dice faces}]
    front: dice-faces
    back: legend

  # Tiles and tokens
  scout_tiles:
    title: scout tiles
    title.zh-Hant: 探索板塊
    size: 36x36mm
    corner_radius: 0
    safe: 2mm
    cards: {file: scout.csv, id: id, split: {simple_reward: ";", deep_reward: ";"}}
    front: scout-tile
    back: scout-back
    print: {stock: board}
  tokens: &token
    title: transport and GPS tiles
    title.zh-Hant: 運輸及 GPS 板塊
    size: 18x18mm
    safe: 1.5mm
    cards:
      - {name: Transport, icon: truck, tone: harbour, count: 28}
      - {name: GPS, icon: gps, tone: maroon, count: 12}
    front: token
    back: token
    print: {stock: board}
  player_tiles:
    title: shelters and blocking markers
    title.zh-Hant: 庇護所及封鎖標記
    <<: *token   # as tokens, but for the keys below
    for_each: *each_player
    cards:
      - {name: Shelter, icon: shelter, count: 5}
      - {name: Blocking marker, icon: blocking_marker}
  hand_upgrades:
    title: hand-upgrade tiles
    title.zh-Hant: 手牌升級板塊
    <<: *token
    for_each: *each_player
    cards: [{name: Hand upgrade}]
    front: hand-limit
    back: {extends: hand-limit, let: {limit: "{{ hand_limits | last }}", icon: hand_upgrade}}
  cubes:   # flat stand-ins for wooden ones
    title: cubes
    title.zh-Hant: 方塊
    <<: *token
    size: 10x10mm
    for_each: *each_player
    cards: [{name: Cube, count: 25}]
    front: cube
    back: cube
  coins: &disc
    title: coins
    title.zh-Hant: 金幣
    shape: circle
    size: 17mm
    safe: 1.5mm
    cards:
      - {name: One coin, value: 1, count: 24}
      - {name: Five coins, value: 5, count: 12}
    front: coin
    back: coin
    print: {stock: board}
  score_discs:
    title: score discs
    title.zh-Hant: 計分圓片
    <<: *disc
    for_each: *each_player
    cards: [{name: Score disc}]
    front: score-disc
    back: {extends: score-disc, let: {lap: true}}
  first_player:
    title: first-player marker
    title.zh-Hant: 起始玩家標記
    <<: *disc
    size: 36mm
    cards: [{name: First player}]
    front: first-player
    back: first-player

  # Boards, dice and boxes
  player_boards:
    title: player boards
    title.zh-Hant: 玩家圖板
    size: 272x180mm
    tile: true   # one A4 sheet each; on Letter, two
    for_each: *each_player
    cards: [{name: Player board}]
    front: player-board
    print: {method: fronts, stock: board}
  main_board:
    title: main board
    title.zh-Hant: 主圖板
    size: 560x400mm
    tile: true
    cards: [{name: Main board}]
    front: main-board
    print: {method: fronts, stock: board}
  dice:
    title: resource dice
    title.zh-Hant: 資源骰子
    kind: dice   # a sticker for each of a die's faces
    cards: dice.yaml
    front: die-face
  objectives_box: &box
    title: box for the objectives
    title.zh-Hant: 目標卡盒
    kind: box
    holds: objectives   # which gives its size
    cards: [{name: Objectives box, label: Objectives, label.zh-Hant: 目標卡}]
    front: box-front
    back: box-back
    side: box-side
    end: box-end
    print: {stock: card}
  players_box:
    title: box for the other cards
    title.zh-Hant: 玩家卡盒
    <<: *box
    holds: [starting, starting_objectives, emergency_plans, dice_faces]
    cards: [{name: Players' box, label: Player cards, label.zh-Hant: 玩家卡}]
