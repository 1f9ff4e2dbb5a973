extends: token
elements:
  icon: {box: [34%, 15%, 32%, 32%]}
  word: {text: "{{ value }}", box: [20%, 48%, 60%, 36%], arc: null, tracking: 0, size: 15pt, weight: 600}
