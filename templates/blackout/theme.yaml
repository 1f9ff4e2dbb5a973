# The styles that every other template extends.
styles:
  default: {size: 9pt, color: ink, leading: 1.2, icon_size: 120%, valign: middle}
  heading: {font: display, weight: 600, case: upper, tracking: 4%, color: paper, wrap: false}
  number: {font: display, weight: 700, align: center, wrap: false}
  flavour: {font: story, size: 7pt, italic: true, italic.zh-Hant: false, align: center}
  # The pointed plate of a street sign.
  sign:
    clip: polygon
    points: [[0, 50%], [6%, 0], [94%, 0], [100%, 50%], [94%, 100%], [6%, 100%]]
    fill: night
    stroke: lamp
    stroke_width: 0.35
    align: center
    padding: [0, 3]
  street: {color: ink, fill: ivory, stroke: night}   # a sign that names a district
  raised: {box_shadow: {color: black 55%, offset: [0, 0.5], blur: 0.9}}
  # An icon on a disc.
  badge: {clip: circle, tint: ivory, stroke: ivory, stroke_width: 0.4, padding: 1.5}
  # The outline of a place for a piece.
  spot: {fill: night 45%, stroke: mist, stroke_width: 0.35, dash: [1.2, 1], radius: 1.5}
  # A dotted line from a cost to its reward.
  wire: {stroke: lamp, stroke_width: 0.4, dash: [0.01, 0.9], cap: round}
  # Groups that centre their children.
  row: {flow: row, align: center, valign: middle, gap: 1}
  chips: {flow: row, align: center, valign: middle, gap: 0.5}
  column: {flow: column, align: center, valign: middle, gap: 1}
