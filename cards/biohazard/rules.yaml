# What the rulebook promises. `printpnp check cards/biohazard` holds the cards to it.
# "Ours" marks a number that we chose, where the descriptions of the game give none.
# The tables of data.yaml, such as players and abilities, can be named here too.
format: 1
facts:
  most_players: 8
  spaces: 127
  threat_limit: 6
  evacuation_points: [port, airport, radio_station]
  resource_kinds: [food, ammunition, medicine, tools, antidote]
  six_abilities: [regeneration, leadership, blocker, area_damage, armour, stun]
  six_actions: [Rest, Search, Scout, March, Attack, Special Action]
  attack_bonus: 2

  # Ours. The rulebook prints these.
  starting_food: 2
  hit_roll: 4
  noise_limit: 4
  tokens_per_endurance: 2
  infections_to_turn: 3
  rescue_tools: 3

  # Short names for what the rulebook quotes.
  city: "{{ decks.board | first }}"
  last_day: "{{ city.days | length }}"
  exits: "{{ city.evacuation_spaces | length }}"
  survivor: "{{ decks.survivor_sheets | first }}"
  turned: "{{ decks.infected_sheets | first }}"
  old_town: "{{ decks.areas | selectattr('name', '==', 'Old Town') | first }}"
  suburb: "{{ decks.areas | selectattr('name', '==', 'Suburb') | first }}"
  shambler: "{{ decks.infected | selectattr('name', '==', 'Shambler') | first }}"
  bat: "{{ decks.ordinary | selectattr('name', '==', 'Baseball Bat') | first }}"

rules:
  # Players
  - {name: Up to eight players, assert: players | length == most_players}
  - name: Each player holds the same six actions, which look alike from behind
    deck: actions
    per: {player: players}
    composition: {name: "{{ six_actions }}"}
    same_back: true
  - {name: A rest gives 1 psyche, deck: actions, where: name == 'Rest', each: "'Regain 1 :psyche:' in text"}
  - {name: A march is once a turn, deck: actions, where: name == 'March', each: "'once a turn' in text"}
  - {name: An attack gives +2 initiative, deck: actions, where: name == 'Attack', each: "'+' ~ attack_bonus ~ ' :initiative:' in text"}
  - {name: A search at night has −1, deck: actions, where: name == 'Search', each: "':night:, −1' in text"}
  - {name: A profession for every player, deck: professions, count: {min: "{{ most_players }}"}, unique: name}
  - name: A profession has a special action, a special ability or both
    deck: professions
    each: "':special_action:' in text or ':special_ability:' in text"
  - {name: Resilience makes medicine heal 2, deck: positive-traits, where: name == 'Resilience', each: "'heals 2' in text"}
  - {name: Short sight is −2 to hit, deck: negative-traits, where: name == 'Short Sight', each: "'−2 to hit' in text"}
  - name: The last player still draws as many traits as their psyche
    deck: [positive-traits, negative-traits]
    per: deck
    assert: cards | length >= most_players - 1 + decks.survivor_sheets | max('highest')
  - {name: "Ours: 14 traits of each kind", deck: [positive-traits, negative-traits], per: deck, count: 14}
  - name: A survivor shares 10 points among initiative, psyche and endurance
    deck: survivor-sheets
    count: "{{ most_players }}"
    each: points == 10 and stats == ['initiative', 'psyche', 'endurance']
  - name: An infected player evolves twice, and leads one infected for every 2 terror, up to 4
    deck: infected-sheets
    each: evolution_steps == 2 and terror_per_follower == 2 and slots == 4 and highest >= slots * terror_per_follower
  - name: An infected player has four stats
    deck: infected-sheets
    each: stats == ['initiative', 'terror', 'endurance', 'strength']
  - {name: "Ours: an infected player shares 12 points", deck: infected-sheets, each: points == 12}
  - {name: "Ours: a survivor's stats stop at 6, and they carry 4 cards", deck: survivor-sheets, each: highest == 6 and slots == 4}
  - {name: "Ours: two standees a player", deck: standees, per: {player: players}, composition: {name: [survivor, infected]}}
  - {name: "Ours: three markers a player", deck: player-markers, per: {player: players}, count: 3}

  # The infected
  - {name: "Three levels; ours: 18, 13 and 5 cards", deck: infected, composition: {level: {1: 18, 2: 13, 3: 5}}}
  - {name: Four stats, deck: infected, each: terror >= 1 and initiative >= 1 and strength >= 1 and endurance >= 1}
  - name: Level 1 is weaker than the higher levels, but has more terror
    let:
      low: "{{ decks.infected | selectattr('level', '==', 1) }}"
      high: "{{ decks.infected | selectattr('level', '>', 1) }}"
    assert: >-
      low | max('strength') < high | min('strength') and low | max('endurance') < high | min('endurance')
      and low | min('terror') > high | max('terror')
  - {name: "Ours: level 1 has no ability", deck: infected, where: level == 1, each: not ability}
  - name: "Higher levels often have an ability; ours: three times in four"
    deck: infected
    where: level > 1
    odds: {draw: 1, match: ability, at_least: 1, min: 75%}
  - {name: Known abilities, deck: infected, refers: {ability: six_abilities}}
  - {name: All six abilities are in the deck, assert: "decks.infected | map(attribute='ability') | select | unique | length == 6"}
  - {name: The infected sheet lists the six abilities, assert: abilities | keys == six_abilities}
  - name: Regeneration and leadership give 1, and armour absorbs 2
    assert: >-
      '1 :endurance:' in abilities.regeneration.text and 'up to 2' in abilities.armour.text
      and '+1 :strength: and +1 :initiative:' in abilities.leadership.text

  # Equipment, crises and events
  - {name: "A deck for each kind of area; ours: 14 cards", deck: &equipment [ordinary, military, medical, technical], per: deck, count: 14}
  - {name: Special items and three kinds of weapon, deck: *equipment, refers: {kind: [item, melee, short, long]}}
  - {name: Weapons have strength, deck: *equipment, where: kind != 'item', each: strength >= 1}
  - {name: Firearms have a magazine and make noise, deck: *equipment, where: "kind in ['short', 'long']", each: magazine >= 1 and noise >= 1}
  - name: "Ours: three finds in a military area nearly always give a weapon"
    deck: military
    odds: {draw: 3, match: kind != 'item', at_least: 1, min: 95%}
  - {name: "Ours: eight crises", deck: crises, count: 8, unique: name}
  - {name: "Ours: ten events", deck: events, count: 10, unique: name}

  # Tokens and dice
  - name: "Five resources; ours: how many of each"
    deck: resources
    composition: {name: {food: 24, ammunition: 20, medicine: 12, tools: 10, antidote: 4}}
  - {name: "Some damage tokens are infections; ours: 12 of 48", deck: damage, composition: {name: {damage: 36, infection: 12}}}
  - {name: "Ours: twelve hordes and twelve threat markers", deck: [hordes, threat-markers], per: deck, count: 12}
  - {name: "Ours: three six-sided dice", deck: dice, per: face, count: 3}

  # The city
  - {name: Six rings make 127 spaces, deck: board, each: rings == 6 and hexes(rings) | length == spaces}
  - {name: Players start within two of the centre, deck: board, each: start_rings == 2}
  - {name: Seven days of four turns, deck: board, each: "days | length == 7 and turns | length == 4 and days | map('length') | unique == [4]"}
  - {name: "Ours: two turns of day, then two of night", deck: board, each: "turns == ['day', 'day', 'night', 'night']"}
  - name: "Ours: twelve gold-edged spaces, all on the outer ring"
    deck: board
    each: hexes(rings) | selectattr('key', 'in', evacuation_spaces) | selectattr('ring', '==', rings) | length == 12
  - name: Day is −1 threat; night is +1 threat and −1 to search
    assert: "'−1 :threat:' in legend.day.text and '+1 :threat:, −1 to search' in legend.night.text"
  - {name: A horde that would raise threat to 6 draws an event, assert: "'make ' ~ threat_limit in legend.horde.text"}
  - {name: "Ours: a tile for every space", deck: areas, count: "{{ spaces }}"}
  - {name: "Four kinds of area; ours: how many of each", deck: areas, where: not evacuation, composition: {kind: {ordinary: 64, military: 18, medical: 18, technical: 24}}}
  - {name: "One port, one airport and one radio station", deck: areas, where: evacuation, composition: {kind: "{{ evacuation_points }}"}}
  - {name: Threat is below 6, deck: areas, each: threat >= 1 and threat < threat_limit}
  - {name: "Ours: one die can make any search", deck: areas, each: resources <= 6 and equipment <= 6}
  - {name: What an area guarantees is a resource, deck: areas, refers: {guaranteed: resource_kinds}}

  - name: What is drawn unseen cannot be told from behind
    deck: [infected, professions, positive-traits, negative-traits, crises, events, ordinary, military, medical, technical, damage, areas]
    per: deck
    same_back: true

  # The rulebook
  - name: The player aid gives the rulebook's rolls and noise
    assert: "hit_roll ~ '+' in combat[1].text and noise_limit ~ ' :noise:' in combat[2].text"
  - name: The rolls of the rulebook's example still give what it tells
    assert: >-
      old_town.equipment <= 5 and old_town.resources > 1 and old_town.threat > 1 and hit_roll == 4
      and shambler.terror in [5, 6] and shambler.initiative < 2 and bat.strength >= shambler.endurance
      and city.days[0][1] == 'feeding' and suburb.threat == 1
