name: The Hedge Grimoire
decks:
  spells:
    size: 63x88mm
    front: spell
    cards:
      - name: Borrowed Moonlight
        level: 1
        school: Glamour
        casting time: 1 action
        range: Touch
        components: Word, mirror
        duration: Until dawn
        text: One object that you hold sheds a cool light, which only you and your friends can see.
        classes: Witch, Minstrel
      - name: Cinder Hounds
        level: 4
        school: Summoning
        casting time: 1 minute
        range: 20 paces
        components: Word, warm ash
        duration: 10 minutes
        text: |-
          Three hounds of ash rise from a fire that you can see. They obey simple orders, and follow any scent that you give them, even across stone.
          A hound's bite deals [2d6 fire damage]{bold firebrick}. A hound falls apart when it is struck, or when it must cross running water.
          [Greater]{tag} For each level above the fourth, one more hound rises, and the pack lasts ten minutes longer.
        flavor: They come home to the hearth that made them.
        classes: Sorcerer
        color: "#a8401c"
      - name: Ask the Roots
        level: 2
        school: Augury
        casting time: 10 minutes
        range: Self
        components: Bare feet
        duration: A moment
        text: You learn how many creatures have walked within a mile of you since sunrise, and which way the heaviest of them went. The roots know nothing of what flies or swims.
        classes: Warden, Witch
        color: "#2f6b4f"
