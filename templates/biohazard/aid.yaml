extends: card
elements:
  picture: null
  tag: null
  collector: null
  body: null
  title: {text: "{{ headings.turn }}"}
  turn: {use: steps, let: {steps: "{{ phases }}"}, box: {left: 3.5, right: 3.5, top: 15, height: 33.5}}
  combat-title: {text: ":attack: {{ headings.combat }}", box: {top: 51, height: 5.4}, padding: [0, 4], style: heading, fill: ink}
  combat: {use: steps, let: {steps: "{{ combat }}"}, box: {left: 3.5, right: 3.5, top: 58.8, bottom: 3.8}}
