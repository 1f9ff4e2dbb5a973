# A titled table of two rows. `icons` head the rows, and each of `columns` is a pair of numbers.
extends: theme
styles:
  cell: {size: 22pt, radius: 1.5, icon_size: 100%}
elements:
  panel: {shape: rect, fill: night, stroke: lamp, stroke_width: 0.5, radius: 3, box: {top: 5}}
  title: {text: "{{ title }}", style: [heading, sign], size: 15pt, box: {width: 84, top: 0, height: 10}}
  cells:
    padding: [15, 5, 5, 5]
    flow: grid
    rows: 2
    order: columns
    gap: 1.5
    group:
      heading: {for: icon in icons, image: "{{ icon }}", ink: "{{ 'lamp' if loop.last else 'mist' }}", box: {width: 10, height: 10}}
      cell:
        for: i in range(2 * len(columns))
        text: "{{ columns[i // 2][i % 2] }}"
        style: [number, cell]
        color: "{{ 'ink' if i is odd else 'paper' }}"
        fill: "{{ 'lamp' if i is odd else 'dusk' }}"
