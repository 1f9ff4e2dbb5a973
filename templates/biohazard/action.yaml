extends: card
let:
  look: "{{ players[player] }}"
elements:
  collector: null # every player holds the same six
  emblem: {image: "{{ icon }}"}
  tag: {text: ":player_{{ player }}: {{ look.name }}", icon_size: 130%}
