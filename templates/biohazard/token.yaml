# A round token of any size. Its `name` is also its icon.
extends: base
background: ink
elements:
  disc: {shape: circle, box: [5%, 5%, 90%, 90%], fill: "{{ color }}"}
  rays: {image: art/rays.svg, tint: ink, opacity: 0.16}
  icon: {image: "{{ name }}", box: [26%, 18%, 48%, 48%], tint: bone}
  word: {text: "{{ terms[name] }}", box: [10%, 10%, 80%, 80%], arc: bottom, style: [heading, centred], size: "{{ piece.width * 0.38 }}", weight: 500, tracking: 6%}
