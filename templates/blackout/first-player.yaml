extends: theme
background: {radial: [red, maroon]}
styles:
  around: {size: 9pt, tracking: 14%, box: {width: 30, height: 30}}
elements:
  rays: {shape: star, sides: 20, inner: 0.72, fill: lamp 25%, box: {width: 22, height: 22}}
  rim: {shape: circle, stroke: lamp, stroke_width: 0.5, box: {width: 32, height: 32}}
  lantern: {image: first_player, tint: lamp, box: {width: 18, height: 18}}
  above: {text: First player, text.zh-Hant: 起始玩家, style: [heading, around], arc: top}
  below: {text: Rolls the dice, text.zh-Hant: 負責擲骰, style: [heading, around], arc: bottom}
