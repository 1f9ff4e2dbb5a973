extends: base
background: ink
elements:
  wall: {image: art/textures/concrete.jpg, fit: cover, opacity: 0.55}
  title: {text: "{{ name }}", box: {top: 5, height: 9}, style: [heading, centred], size: 18pt}
  story: {text: "{{ story }}", box: {left: 5, right: 5, top: 15, height: 20}, style: centred, color: bone, size: 8.5pt, italic: true, balance: true}
  contents:
    box: {left: 8, right: 8, top: 36, height: 36}
    flow: column
    valign: middle
    gap: 1.2
    group:
      deck:
        for: held in holds
        text: ":{{ looks[held].icon }}:\t{{ looks[held].name }}"
        tabs: [9]
        box: {height: 6}
        style: heading
        size: 10pt
        padding: [0, 3]
        fill: "{{ looks[held].color }}"
        radius: 1.5
  notice:
    text: 2–8 players · unofficial prototype kit
    text.pl: 2–8 graczy · nieoficjalny prototyp
    box: {bottom: 10, height: 5}
    style: [label, centred]
    color: gold
  tape: {image: art/tape.svg, box: {bottom: 6, height: 2.2}, fit: cover}
