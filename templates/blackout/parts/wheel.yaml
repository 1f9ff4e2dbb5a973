# The resource wheel, with the battery at its hub.
extends: theme
elements:
  disc: {shape: circle, fill: night, stroke: lamp, stroke_width: 1.2}
  sectors:
    padding: 3
    clip: circle
    group:
      sector:
        for: resource in resources
        shape: path
        view: [100, 100]
        path: M50 50 L25 6.7 A50 50 0 0 1 75 6.7 Z
        rotate: "{{ loop.index0 * 60 }}"
        fill: "{{ 'paper' if loop.index is odd else 'sand' }}"
        stroke: night
        stroke_width: 1
  labels:
    padding: 7
    flow: ring
    group:
      label:
        for: resource in resources
        box: {width: 28, height: 28}
        style: column
        group:
          icon: {image: "{{ resource }}", box: {width: 17, height: 17}}
          name: {text: "{{ words[resource] }}", style: heading, size: 12pt, color: ink}
  hub:
    box: {width: 42, height: 42}
    clip: circle
    fill: lamp
    stroke: night
    stroke_width: 1.5
    style: column
    group:
      icon: {image: battery, box: {width: 17, height: 17}}
      name: {text: "{{ words.battery }}", style: heading, size: 12pt, color: ink}
      price: {text: ":coin({{ battery_price }}):", style: number, size: 22pt, leading: 1}
