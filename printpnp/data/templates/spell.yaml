# A role-playing game's spell. Fields: name, level, school, casting time, range, components,
# duration, text or description, flavor, classes, art or icon, and color. Any may be left out.
extends: parts/scene-card.yaml
defaults:
  color: "#5b3d99"
  level: ""
  school: ""
  casting_time: ""
  range: ""
  components: ""
  duration: ""
  classes: ""
  labels: ""  # four words of your own, in place of those below
  trim: "#d9b970"
let:
  words:
    en: [Casting time, Range, Components, Duration]
    de: [Zeitaufwand, Reichweite, Komponenten, Dauer]
    es: [Lanzamiento, Alcance, Componentes, Duración]
    fr: [Incantation, Portée, Composantes, Durée]
    pl: [Czas rzucania, Zasięg, Komponenty, Czas trwania]
    zh: [施法时间, 距离, 成分, 持续时间]
    zh-Hant: [施法時間, 距離, 成分, 持續時間]
  tongue: "{{ 'zh-Hant' if lang in ['zh-Hant', 'zh-TW', 'zh-HK'] else lang[:2] }}"
  names: "{{ labels or words | get(tongue, words.en) }}"
  facts: "{{ [casting_time, range, components, duration] }}"
background: {linear: ["mix({{ main }}, black, 50%)", "mix({{ main }}, black, 70%)"]}
elements:
  seal:
    box: {left: 3.2, top: 3.2, width: 12.6, height: 12.6}
    group:
      ring: {shape: circle, fill: "mix({{ main }}, black, 70%)", stroke: "{{ trim }}"}
      square: {for: turn in range(2), shape: polygon, sides: 4, box: {inset: 0.3}, rotate: "{{ turn * 45 }}", stroke: "{{ trim }}", stroke_width: 0.2}
      level: {text: "{{ level }}", style: title, size: 16, wrap: false, narrow: 60%, box: {inset: 2.3}, color: white, features: [lnum]}
      spark: {if: level is blank, shape: star, sides: 4, inner: 0.3, box: {inset: 3.4}, fill: "{{ trim }}"}
  name:
    text: "{{ name }}"
    style: title
    box: {left: 17.6, right: 3.5, top: 3.4, height: "{{ 8.4 if school else 12.2 }}"}
    align: start
    color: white
  school: {text: "{{ school }}", style: label, box: {left: 17.6, right: 3.5, top: 12, height: 3}, align: start, color: "mix({{ trim }}, white, 35%)"}
  page:
    box: {left: 3.2, right: 3.2, top: 17.2, bottom: "{{ 7.2 if classes else 3.2 }}"}
    flow: column
    clip: rect
    radius: 1.6
    fill: "#fdf9f0"
    group:
      picture:
        if: art or icon or length < 400
        use: parts/scene.yaml
        box: {height: "{{ 30 if length < 170 else 23 if length < 280 else 16 if length < 400 else 12 }}"}
      facts:
        if: facts | reject('blank') | length
        flow: column
        padding: [1.1, 2]
        gap: 0.9
        fill: "{{ pale }}"
        group:
          pair:
            for: pair in [0, 1, 2, 3] | batch(2)
            if: facts[pair[0]] is not blank or facts[pair[1]] is not blank
            flow: row
            gap: 1.5
            group:
              fact:
                for: i in pair
                if: facts[i] is not blank
                box: {width: "{{ piece.width / 2 - 6 }}"}
                flow: column
                gap: 0.2
                group:
                  label: {text: "{{ names[i] }}", style: label, size: 5.5, align: start}
                  value: {text: "{{ facts[i] }}", size: 7.5, leading: 1.05}
      rules:
        text: "{{ body }}"
        style: rules
        size: 9
        leading: 1.1
        grow: 1
        padding: [1.6, 2]
        hyphenate: "{{ length > 520 }}"
  classes: {text: "{{ classes }}", style: label, size: 6, tracking: 3%, box: {left: 4, right: 4, bottom: 3.2, height: 3}, color: "{{ pale }}"}
