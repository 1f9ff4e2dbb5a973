# Tables that every template can look up, such as {{ looks[deck].color }}.

# The colour, icon and title of each deck. Area tiles look up their kind here too.
looks:
  infected: {color: blood, icon: deck_infected, name: Infected, name.pl: Zarażeni}
  actions: {color: rust, icon: deck_action, name: Action, name.pl: Akcja}
  professions: {color: navy, icon: deck_profession, name: Profession, name.pl: Profesja}
  positive-traits: {color: green, icon: deck_trait_positive, name: Positive trait, name.pl: Cecha pozytywna}
  negative-traits: {color: plum, icon: deck_trait_negative, name: Negative trait, name.pl: Cecha negatywna}
  crises: {color: slate, icon: deck_crisis, name: Crisis, name.pl: Kryzys}
  events: {color: ochre, icon: deck_event, name: Event, name.pl: Wydarzenie}
  aids: {color: taupe, icon: time, name: Player aid, name.pl: Karta pomocy}
  ordinary: {color: rust, icon: ordinary, name: Ordinary, name.pl: Zwykły}
  military: {color: olive, icon: military, name: Military, name.pl: Wojskowy}
  medical: {color: teal, icon: medical, name: Medical, name.pl: Medyczny}
  technical: {color: violet, icon: technical, name: Technical, name.pl: Techniczny}
  port: {color: blue, icon: port}
  airport: {color: gold, icon: airport}
  radio_station: {color: green, icon: radio_station}

# Each player has an animal as well as a colour, for those who cannot tell the colours apart.
players:
  bear: {color: blood, turns_into: juggernaut, name: Bear, name.pl: Niedźwiedź}
  fox: {color: rust, turns_into: riot_officer, name: Fox, name.pl: Lis}
  cat: {color: ochre, turns_into: screamer, name: Cat, name.pl: Kot}
  stag: {color: green, turns_into: overgrown, name: Stag, name.pl: Jeleń}
  fish: {color: blue, turns_into: patient, name: Fish, name.pl: Ryba}
  owl: {color: plum, turns_into: shepherd, name: Owl, name.pl: Sowa}
  hare: {color: taupe, turns_into: bride, name: Hare, name.pl: Zając}
  crow: {color: slate, turns_into: shambler, name: Crow, name.pl: Wrona}

# What the icons are called.
terms:
  terror: Terror
  terror.pl: Terror
  initiative: Initiative
  initiative.pl: Inicjatywa
  strength: Strength
  strength.pl: Siła
  endurance: Endurance
  endurance.pl: Wytrzymałość
  psyche: Psyche
  psyche.pl: Psychika
  damage: Damage
  damage.pl: Obrażenia
  infection: Infection
  infection.pl: Infekcja
  threat: Threat
  threat.pl: Zagrożenie
  horde: Horde
  horde.pl: Horda
  noise: Noise
  noise.pl: Hałas
  magazine: Magazine
  magazine.pl: Magazynek
  melee: Melee weapon
  melee.pl: Broń biała
  short: Short firearm
  short.pl: Broń krótka
  long: Long firearm
  long.pl: Broń długa
  item: Special item
  item.pl: Przedmiot specjalny
  special_action: Special action
  special_action.pl: Akcja specjalna
  special_ability: Special ability
  special_ability.pl: Zdolność specjalna
  resource: Resources
  resource.pl: Zasoby
  deck_equipment: Equipment
  deck_equipment.pl: Ekwipunek
  food: Food
  food.pl: Jedzenie
  ammunition: Ammunition
  ammunition.pl: Amunicja
  medicine: Medicine
  medicine.pl: Leki
  tools: Tools
  tools.pl: Narzędzia
  antidote: Antidote
  antidote.pl: Antidotum
  day: Day
  day.pl: Dzień
  night: Night
  night.pl: Noc
  feeding: Feeding
  feeding.pl: Posiłek
  infection_growth: Infection growth
  infection_growth.pl: Rozwój infekcji
  hypermutation: Hypermutation
  hypermutation.pl: Hipermutacja
  evolution: Evolution
  evolution.pl: Ewolucja

# Printed on the infected cards and on the infected sheet.
abilities:
  regeneration:
    name: Regeneration
    name.pl: Regeneracja
    text: "Gains 1 :endurance: at the start of each combat turn."
    text.pl: "Na początku każdej tury walki zyskuje 1 :endurance:."
  leadership:
    name: Leadership
    name.pl: Przywództwo
    text: "The infected it leads have +1 :strength: and +1 :initiative:."
    text.pl: "Zarażeni, których prowadzi, mają +1 :strength: i +1 :initiative:."
  blocker:
    name: Blocker
    name.pl: Bloker
    text: No survivor can escape while it stands.
    text.pl: Dopóki stoi, żaden ocalały nie może uciec.
  area_damage:
    name: Area damage
    name.pl: Uszkodzenia Obszarowe
    text: Its attack hits every survivor in the combat.
    text.pl: Jego atak trafia wszystkich ocalałych w walce.
  armour:
    name: Armour
    name.pl: Pancerz
    text: "Absorbs up to 2 :damage: each time it is hit."
    text.pl: "Przy każdym trafieniu pochłania do 2 :damage:."
  stun:
    name: Stun
    name.pl: Ogłuszenie
    text: A survivor it hits loses their next combat turn.
    text.pl: Trafiony ocalały traci najbliższą turę walki.

# Printed on the board and on the player aids.
phases:
  - name: Time
    name.pl: Czas
    text: Move the time marker and resolve its space.
    text.pl: Przesuń znacznik czasu i rozpatrz jego pole.
  - name: Actions
    name.pl: Akcje
    text: "Twice: all play a card face down, then reveal. Attacks go first, then by :initiative:."
    text.pl: "Dwa razy: zagrajcie zakryte karty i odkryjcie je. Najpierw ataki, potem według :initiative:."
  - name: Hordes
    name.pl: Hordy
    text: "Roll the horde die and move every :horde:. At :night:, add a new one."
    text.pl: "Rzuć kością hord i przesuń każdą :horde:. W :night: dodaj nową."
  - name: Encounters
    name.pl: Spotkania
    text: "Roll :die: for each area with survivors. Its :threat: or less starts a combat."
    text.pl: "Rzuć :die: za każdy obszar z ocalałymi. Wynik nie wyższy od :threat: to walka."

combat:
  - name: Terror
    name.pl: Terror
    text: "Draw 1 infected, and 1 for each :horde:. Beat their best :terror: with :die: + :psyche:, or lose 1 :psyche:."
    text.pl: "Dobierz 1 zarażonego i po 1 za :horde:. Przebij najwyższy :terror: sumą :die: + :psyche: albo strać 1 :psyche:."
  - name: Combat turns
    name.pl: Tury walki
    text: "By :initiative:, strike, reload or escape. A roll of 4+ escapes, or hits for :strength:."
    text.pl: "Według :initiative: atakuj, przeładuj lub uciekaj. Wynik 4+ to ucieczka albo cios za :strength:."
  - name: Noise
    name.pl: Hałas
    text: "If the combat made 4 :noise: or more, put a :horde: next to its area."
    text.pl: "Jeśli walka dała co najmniej 4 :noise:, połóż :horde: obok jej obszaru."

legend:
  day: {text: "Every area has −1 :threat:.", text.pl: "Każdy obszar ma −1 :threat:."}
  night: {text: "+1 :threat:, −1 to search, no scouting.", text.pl: "+1 :threat:, −1 do przeszukania, brak zwiadu."}
  feeding: {text: "Spend 1 :food: or lose 1 :psyche:.", text.pl: "Wydaj 1 :food: albo strać 1 :psyche:."}
  infection_growth:
    text: "Reveal one of your damage tokens. Take 1 :damage: for each :infection: showing."
    text.pl: "Odkryj jeden swój żeton obrażeń. Otrzymujesz 1 :damage: za każdą odkrytą :infection:."
  hypermutation:
    text: Shuffle in the next level of infected. Infected players evolve.
    text.pl: Wtasuj kolejny poziom zarażonych. Zarażeni gracze ewoluują.
  horde:
    text: "+1 :threat: in its area. If that would make 6, draw an event instead."
    text.pl: "+1 :threat: na jej obszarze. Jeśli dałoby to 6, zamiast tego dobierz wydarzenie."

headings:
  time: Seven days
  time.pl: Siedem dni
  turn: A turn
  turn.pl: Tura
  combat: Combat
  combat.pl: Walka
  legend: Symbols
  legend.pl: Symbole

story: The city fell in one night. Somewhere on its edge a plane, a ship and a radio still work. You have seven days to find one, and not all of you are well.
story.pl: Miasto padło w jedną noc. Gdzieś na jego skraju wciąż czekają samolot, statek i radiostacja. Macie siedem dni, a nie wszyscy z was są zdrowi.
