# A contingency plan: its goals, what completing it pays, and the action that it then gives.
extends: card
defaults: {bonus: []}
let: {label: Contingency plan, label.zh-Hant: 應變計畫, chip: 5, number_at: 12.4}
styles:
  caption: {font: display, weight: 600, size: 7.5pt, case: upper, wrap: false}
elements:
  art: {focus: [50%, 56%]}
  body:
    gap: 0.7
    group:
      goals: {for: goal in goals, use: parts/goal, box: {height: 6.2}, behind: flavour}
      completion:
        behind: flavour
        box: {height: 6.2}
        fill: sand
        radius: 1.5
        padding: [0, 1.2]
        style: row
        group:
          done: {text: ":check: Complete", text.zh-Hant: ":check: 完成", style: caption}
          reward: {use: parts/goods, let: {goods: "{{ reward }}"}, style: chips}
          all: {if: bonus, text: All goals, text.zh-Hant: 全部達成, style: caption, align: right, grow: 1}
          bonus: {if: bonus, use: parts/goods, let: {goods: "{{ bonus }}"}, style: chips}
      action: {text: ":phase_refresh: {{ text }}", size: 8.5pt, icon_size: 145%, align: center, balance: true, padding: [0.5, 0], behind: flavour}
  goes_to: {image: check, style: [badge, corner], fill: "{{ tone }}"}
