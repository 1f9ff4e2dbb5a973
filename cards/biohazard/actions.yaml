# Every player holds these six.

- name: Rest
  name.pl: Odpoczynek
  icon: rest
  text: "Regain 1 :psyche: and ready your profession card."
  text.pl: "Odzyskaj 1 :psyche: i odnów swoją kartę profesji."
  flavour: Two hours of sleep, boots on.
  flavour.pl: Dwie godziny snu, w butach.
  art: art/actions/rest.svg

- name: Search
  name.pl: Przeszukanie
  icon: search
  text: "Choose :resource: or :deck_equipment: and roll :die:. Match or beat that difficulty here to take a resource or an equipment card. At :night:, −1 to the roll."
  text.pl: "Wybierz :resource: albo :deck_equipment: i rzuć :die:. Wynik nie niższy od trudności obszaru daje zasób albo kartę ekwipunku. W :night: −1 do rzutu."
  flavour: Nobody ever checks behind the flour.
  flavour.pl: Za mąkę nikt nigdy nie zagląda.
  art: art/actions/search.svg

- name: Scout
  name.pl: Zwiad
  icon: scout
  text: Reveal a neighbouring area. You cannot scout at :night:.
  text.pl: "Odkryj sąsiedni obszar. W :night: nie można prowadzić zwiadu."
  flavour: Count them. Then count the doorways.
  flavour.pl: Policz ich. Potem policz bramy.
  art: art/actions/scout.svg

- name: March
  name.pl: Przemarsz
  icon: march
  text: Move to a neighbouring area. You may march only **once a turn**.
  text.pl: Przejdź na sąsiedni obszar. Przemarsz możesz wykonać tylko **raz na turę**.
  flavour: Middle of the road, and no talking.
  flavour.pl: Środkiem ulicy i bez gadania.
  art: art/actions/march.svg

- name: Attack
  name.pl: Atak
  icon: attack
  text: "**Resolve before other actions.** Start a combat in your area. You have +2 :initiative: in its first combat turn."
  text.pl: '**Rozpatrz przed innymi akcjami.** Rozpocznij walkę na swoim obszarze. W pierwszej turze walki masz +2 :initiative:.'
  flavour: For once, let them be surprised.
  flavour.pl: Niech choć raz to oni się zdziwią.
  art: art/actions/attack.svg

- name: Special Action
  name.pl: Akcja specjalna
  icon: special_action
  text: "Carry out one :special_action: special action from your profession or your equipment, or call for rescue."
  text.pl: "Wykonaj jedną :special_action: akcję specjalną ze swojej profesji lub ekwipunku albo wezwij pomoc."
  flavour: I have an idea. You will hate it.
  flavour.pl: Mam pomysł. Nie spodoba się wam.
  art: art/actions/special_action.svg
