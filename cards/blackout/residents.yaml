# Resident objectives: one goal each, after which the resident joins the hand.
# cost: pay it, or show it, to complete the card. reward: gained at once.
# points: scored at the end of the game. text: a specialist's action.
# link: the two lettered points of map.yaml that your cubes must join.

- name: Night Nurse
  name.zh-Hant: 夜更護士
  count: 2
  role: specialist
  cost: [medkit, medkit, water]
  reward: [cube_red]
  points: 3
  text: "Spend :water: to return a card from your hospital to your hand."
  text.zh-Hant: "支付 :water:，\n從醫院取回一張卡到手牌。"
  flavour: Her shift ends when the lights return.
  flavour.zh-Hant: 燈未亮，她不收工。
  art: art/residents/nurse.svg

- name: Noodle Cook
  name.zh-Hant: 麵檔師傅
  count: 2
  role: volunteer
  colour: red
  squares: 2
  cost: [food, food, fuel]
  reward: [cube_red]
  points: 2
  flavour: The broth has never gone cold.
  flavour.zh-Hant: 這鍋湯從未涼過。
  art: art/residents/noodle_cook.svg

- name: Tram Driver
  name.zh-Hant: 電車車長
  count: 2
  role: specialist
  scouting: 1
  cost: [tools, tools, link]
  link: [E, G]
  reward: [cube, coin]
  points: 4
  text: "Gain :truck:.\nYou may spend :battery: to gain :points(3):."
  text.zh-Hant: "獲得 :truck:。\n你可以支付 :battery:，獲得 :points(3):。"
  flavour: He still rings at every stop.
  flavour.zh-Hant: 每到一站，照樣叮叮。
  art: art/residents/tram_driver.svg

- name: Fisherwoman
  name.zh-Hant: 水上人家
  count: 2
  role: volunteer
  colour: blue
  squares: 2
  scouting: 1
  cost: [fuel, fuel, any_resource]
  reward: [cube_blue]
  points: 2
  flavour: She steers by the hills.
  flavour.zh-Hant: 認得山形，就認得歸途。
  art: art/residents/fisher.svg

- name: Herbalist
  name.zh-Hant: 老中醫
  count: 2
  role: specialist
  cost: [water, water, food]
  reward: [cube_yellow]
  points: 3
  text: "Spend :water: to gain **2**:medkit:."
  text.zh-Hant: "支付 :water:，獲得 **2**:medkit:。"
  flavour: "A hundred drawers, all known by smell."
  flavour.zh-Hant: 百子櫃裏，一聞便知。
  art: art/residents/herbalist.svg

- name: Electrician
  name.zh-Hant: 電工
  count: 2
  role: specialist
  cost: [tools, tools, information, coin, coin]
  reward: [cube]
  points: 4
  text: "Spend :tools: to gain **2**:battery:."
  text.zh-Hant: "支付 :tools:，獲得 **2**:battery:。"
  flavour: Suddenly everybody’s best friend.
  flavour.zh-Hant: 忽然成了全城最受歡迎的人。
  art: art/residents/electrician.svg

- name: Scaffolder
  name.zh-Hant: 搭棚師傅
  count: 2
  role: volunteer
  colour: yellow
  squares: 3
  scouting: 1
  cost: [tools, tools, food, card_yellow, card_yellow]
  reward: [cube_yellow]
  points: 3
  flavour: Give him bamboo and an hour.
  flavour.zh-Hant: 給他竹枝，一個鐘就搞掂。
  art: art/residents/scaffolder.svg

- name: Radio Amateur
  name.zh-Hant: 無線電發燒友
  count: 2
  role: specialist
  scouting: 2
  cost: [information, information, battery]
  reward: [cube_blue]
  points: 3
  text: "Gain :information:.\nYou may spend :information: to gain **2**:gps:."
  text.zh-Hant: "獲得 :information:。\n你可以支付 :information:，獲得 **2**:gps:。"
  flavour: Somebody out there is listening.
  flavour.zh-Hant: 總有人在另一端收聽。
  art: art/residents/radio_ham.svg

- name: Firefighter
  name.zh-Hant: 消防員
  count: 2
  role: volunteer
  colour: red
  squares: 3
  scouting: 2
  cost: [water, water, water, card_red, card_red]
  reward: [cube_red]
  points: 3
  flavour: A million candles keep him busy.
  flavour.zh-Hant: 萬家燭火，令他疲於奔命。
  art: art/residents/firefighter.svg

- name: Fruit Seller
  name.zh-Hant: 生果檔主
  count: 2
  role: specialist
  cost: [food, water, coin]
  reward: [cube_yellow]
  points: 2
  text: "Spend :food: to gain :coin(5):."
  text.zh-Hant: "支付 :food:，獲得 :coin(5):。"
  flavour: "Sweet, or your money back!"
  flavour.zh-Hant: 唔甜唔收錢！
  art: art/residents/fruit_seller.svg

- name: Baker
  name.zh-Hant: 麵包師傅
  count: 2
  role: volunteer
  colour: yellow
  squares: 2
  cost: [food, fuel, water]
  reward: [cube_yellow]
  points: 2
  flavour: The old brick oven is back.
  flavour.zh-Hant: 老磚爐又再出動。
  art: art/residents/baker.svg

- name: Minibus Driver
  name.zh-Hant: 小巴司機
  count: 2
  role: specialist
  scouting: 1
  cost: [fuel, fuel, tools]
  reward: [cube_red, coin]
  points: 3
  text: "Spend :fuel: to gain **3**:truck:."
  text.zh-Hant: "支付 :fuel:，獲得 **3**:truck:。"
  flavour: Shout when you want to get off.
  flavour.zh-Hant: 有落請揚聲。
  art: art/residents/minibus_driver.svg

- name: Ferry Sailor
  name.zh-Hant: 渡輪水手
  count: 2
  role: volunteer
  colour: blue
  squares: 3
  scouting: 1
  cost: [fuel, fuel, link]
  link: [C, F]
  reward: [cube_blue]
  points: 3
  flavour: "One throw, and the rope is home."
  flavour.zh-Hant: 一拋即中，纜繩穩穩套好。
  art: art/residents/ferry_sailor.svg

- name: Teacher
  name.zh-Hant: 小學老師
  count: 2
  role: specialist
  cost: [information, food, card_red, card_blue, card_yellow]
  reward: [cube]
  points: 4
  text: "Gain :points(1): for each colour of card in this slot."
  text.zh-Hant: "此卡槽內每有一種顏色的卡，\n獲得 :points(1):。"
  flavour: Today’s lesson is the simple circuit.
  flavour.zh-Hant: 今日教的是簡單電路。
  art: art/residents/teacher.svg

- name: Tailor
  name.zh-Hant: 裁縫
  count: 2
  role: volunteer
  colour: yellow
  squares: 2
  cost: [tools, coin, coin, coin, coin]
  reward: [cube_yellow]
  points: 3
  flavour: "Blankets, made to measure."
  flavour.zh-Hant: 連毛氈都度身訂造。
  art: art/residents/tailor.svg

- name: Bird Keeper
  name.zh-Hant: 雀友伯伯
  count: 2
  role: volunteer
  colour: blue
  squares: 1
  scouting: 3
  cost: [food, water]
  reward: [cube_blue]
  points: 2
  flavour: Morning walks taught him every lane.
  flavour.zh-Hant: 日日晨運，大街小巷瞭如指掌。
  art: art/residents/bird_keeper.svg

- name: Plumber
  name.zh-Hant: 水喉師傅
  count: 2
  role: specialist
  cost: [tools, tools, water]
  reward: [cube_blue]
  points: 3
  text: "Gain :water:.\nYou may spend :tools: for **2**:water: more."
  text.zh-Hant: "獲得 :water:。\n你可以支付 :tools:，再獲得 **2**:water:。"
  flavour: Gravity still works.
  flavour.zh-Hant: 地心吸力不用電。
  art: art/residents/plumber.svg

- name: Reporter
  name.zh-Hant: 記者
  count: 2
  role: specialist
  scouting: 2
  cost: [information, information, scout_tile]
  reward: [cube]
  points: 3
  text: "Gain :coin(1): for each :scout_tile: you own, up to five."
  text.zh-Hant: "你每擁有一塊 :scout_tile:，\n獲得 :coin(1):，最多五個。"
  flavour: Tomorrow’s edition is handwritten.
  flavour.zh-Hant: 明天的報紙用人手抄。
  art: art/residents/reporter.svg

- name: Docker
  name.zh-Hant: 碼頭工人
  count: 2
  role: volunteer
  colour: blue
  squares: 3
  cost: [food, food, food, card_blue, card_blue]
  reward: [cube_blue]
  points: 3
  flavour: The cranes stopped. He did not.
  flavour.zh-Hant: 吊機停了，他沒有停。
  art: art/residents/docker.svg

- name: Rooftop Farmer
  name.zh-Hant: 天台農夫
  count: 2
  role: specialist
  cost: [water, water, tools]
  reward: [cube_red]
  points: 3
  text: "Gain :food:.\nYou may spend :water: for **2**:food: more."
  text.zh-Hant: "獲得 :food:。\n你可以支付 :water:，再獲得 **2**:food:。"
  flavour: Fresh from the fortieth floor.
  flavour.zh-Hant: 四十樓新鮮直送。
  art: art/residents/rooftop_farmer.svg

- name: Lion Dancer
  name.zh-Hant: 舞獅少年
  count: 2
  role: volunteer
  colour: red
  squares: 2
  scouting: 1
  cost: [food, medkit, card_red]
  reward: [cube_red]
  points: 2
  flavour: Follow the drum to safety.
  flavour.zh-Hant: 跟着鼓聲走就安全。
  art: art/residents/lion_dancer.svg

- name: Temple Keeper
  name.zh-Hant: 廟祝
  count: 2
  role: specialist
  cost: [food, water, medkit, any_resource]
  reward: [cube]
  points: 5
  text: "Spend **2**:any_resource: to gain :points(3):."
  text.zh-Hant: "支付 **2**:any_resource:，獲得 :points(3):。"
  flavour: These doors have never needed power.
  flavour.zh-Hant: 廟門常開，從不靠電。
  art: art/residents/temple_keeper.svg

- name: Night Watchman
  name.zh-Hant: 夜更看更
  count: 2
  role: volunteer
  colour: blue
  squares: 2
  scouting: 2
  cost: [battery, food]
  reward: [cube_blue]
  points: 2
  flavour: He counts everyone home.
  flavour.zh-Hant: 住客未齊，他不會合眼。
  art: art/residents/watchman.svg

- name: Café Waiter
  name.zh-Hant: 茶餐廳伙記
  count: 2
  role: volunteer
  colour: red
  squares: 2
  cost: [water, food, coin, coin]
  reward: [cube_red]
  points: 2
  flavour: Hot milk tea only. No ice.
  flavour.zh-Hant: 奶茶只有熱的，凍飲欠奉。
  art: art/residents/tea_waiter.svg

- name: Pharmacist
  name.zh-Hant: 藥劑師
  count: 2
  role: specialist
  cost: [medkit, medkit, information]
  reward: [cube_yellow]
  points: 3
  text: "Gain :medkit:.\nYou may spend :medkit: to gain :coin(4):."
  text.zh-Hant: "獲得 :medkit:。\n你可以支付 :medkit:，獲得 :coin(4):。"
  flavour: She checks each label twice.
  flavour.zh-Hant: 每張標籤都核對兩次。
  art: art/residents/pharmacist.svg

- name: Tunnel Engineer
  name.zh-Hant: 隧道工程師
  count: 2
  role: specialist
  scouting: 2
  cost: [tools, information, battery, link]
  link: [A, C]
  reward: [cube]
  points: 5
  text: "Spend :tools: :fuel: to place :cube:."
  text.zh-Hant: "支付 :tools: :fuel:，放置 :cube:。"
  flavour: It is always night down here.
  flavour.zh-Hant: 地底本來就沒有白天。
  art: art/residents/tunnel_engineer.svg

- name: Lantern Maker
  name.zh-Hant: 紮作師傅
  count: 2
  role: volunteer
  colour: yellow
  squares: 3
  cost: [tools, fuel, fuel, card_yellow]
  reward: [cube_yellow]
  points: 3
  flavour: Mid-Autumn came early this year.
  flavour.zh-Hant: 今年中秋來得特別早。
  art: art/residents/lantern_maker.svg

- name: Vet
  name.zh-Hant: 獸醫
  count: 2
  role: volunteer
  colour: red
  squares: 2
  scouting: 1
  cost: [medkit, medkit, food]
  reward: [cube_red]
  points: 3
  flavour: The shop cats are residents too.
  flavour.zh-Hant: 舖頭貓也是街坊。
  art: art/residents/vet.svg
