# yaml-language-server: $schema=./guildhall.schema.json
#
# The economy of Lantern Deep. Its pages are in guildhall-static.
features: []

currencies:
  energy:
    name: Energy
    start: 5
    refill: { amount: 1, every: 30m, upTo: 5 }
    icon: power-lightning
    color: "#7de3ff"
  gold: { name: Gold, start: 30 }
  gems: { name: Gems, icon: cut-diamond, color: "#ff8ad4" }

# The game reports this with the player's own token, so a player can lie within these bounds.
events:
  run_finished:
    from: player
    cost: { energy: 1 }
    fields:
      floors: { type: integer, min: 0, max: 12 }
      kills: { type: integer, min: 0, max: 99 }
      gold: { type: integer, min: 0, max: 500 }
      escaped: boolean

payouts:
  haul: { on: run_finished, per: gold, pay: { gold: 1 } }
  ore: { on: run_finished, per: floors, pay: { iron: 1, xp: 20 } }
  guardian: { on: run_finished, where: { floors: { atLeast: 3 } }, pay: { chest: 1 } }
  deep: { on: run_finished, where: { floors: { atLeast: 6 }, escaped: true }, pay: { gems: 1 } }

stats:
  floors: { name: Floors cleared, on: run_finished, fold: sum, of: floors }
  kills: { name: Monsters slain, on: run_finished, fold: sum, of: kills }
  deepest: { name: Deepest floor, on: run_finished, fold: highest, of: floors }
  haul: { name: Best haul, on: run_finished, fold: highest, of: gold }

slots:
  bag: { name: Bag, equippable: false }
  gear: { name: Gear, equippable: false }

items:
  iron:
    name: Iron
    slot: bag
    consumable: true
    look: { icon: metal-bar, colors: ["#c3cede"] }
  chest:
    name: Chest
    slot: bag
    consumable: true
    gives: { chest_drops: 1 }
    look: { icon: locked-chest, colors: ["#f0a35e"] }
  ticket: { name: Golden ticket, slot: bag, look: { icon: ticket } }
  sword: { name: Iron sword, slot: gear, look: { icon: broadsword } }
  lamp: { name: Seer’s lamp, slot: gear, look: { icon: old-lantern } }
  mail: { name: Chain mail, slot: gear, look: { icon: chain-mail } }
  boots: { name: Winged boots, slot: gear, look: { icon: wingfoot } }

loot:
  chest_drops:
    drops:
      - { weight: 50, gives: { gold: { min: 30, max: 70 } } }
      - { weight: 35, gives: { iron: { min: 3, max: 6 } } }
      - { weight: 10, gives: { gems: 1 } }
      - { weight: 5, gives: { gems: 3, gold: 100 }, pity: 10 }

offers:
  forge_sword:
    name: Iron sword
    description: Begin every floor with 2 more blade.
    cost: { iron: 5, gold: 30 }
    gives: { sword: 1 }
  forge_lamp:
    name: Seer’s lamp
    description: See what every hidden card is.
    cost: { iron: 12, gold: 150 }
    gives: { lamp: 1 }
  forge_mail:
    name: Chain mail
    description: Begin with 6 more health.
    cost: { iron: 25, gold: 400 }
    gives: { mail: 1 }
  forge_boots:
    name: Winged boots
    description: Leap from one side of the dungeon to the other.
    cost: { iron: 40, gems: 6 }
    gives: { boots: 1 }
  tea:
    name: Strong tea
    description: One more run, twice a day.
    icon: coffee-cup
    cost: { gold: 120 }
    gives: { energy: 1 }
    limit: { count: 2, per: day }
  ticket:
    name: Golden ticket
    description: Opens the lower track of this season’s pass.
    cost: { gems: 4 }
    gives: { ticket: 1 }
    limit: { count: 1, per: season }

calendars:
  gift:
    name: Daily gift
    repeats: true
    days:
      - { chest: 1 }
      - { gold: 60 }
      - { iron: 6 }
      - { energy: 2 }
      - { gold: 120 }
      - { chest: 2 }
      - { gems: 3 }

passes:
  season:
    name: Delver’s pass
    stat: floors
    every: season
    premium: ticket
    tiers:
      - { at: 5, free: { gold: 50 }, premium: { chest: 1 } }
      - { at: 15, free: { chest: 1 }, premium: { iron: 10 } }
      - { at: 30, free: { energy: 2 }, premium: { gold: 250 } }
      - { at: 60, free: { iron: 15 }, premium: { chest: 3 } }
      - { at: 120, free: { gems: 3 }, premium: { gems: 6 } }

leaderboards:
  weekly:
    name: Best haul this week
    stat: haul
    every: week
    prizes: { 1: { gems: 5 }, 2-10: { chest: 2 } }

quests:
  slayer: { name: "Slay {goal} monsters", every: day, stat: kills, goal: 25, reward: { chest: 1 } }
  diver:
    {
      name: "Clear {goal} floors in a run",
      every: day,
      stat: deepest,
      goal: 5,
      reward: { iron: 5 },
    }

achievements:
  delver:
    name: "Clear floor {goal}"
    icon: stairs
    stat: deepest
    goals: [3, 6, 9, 12]
    rewards: [{ gold: 40 }, { gems: 1 }, { gems: 2 }, { gems: 5 }]

# What "guildhall simulate" assumes that your players do. The server never looks at it.
simulation:
  events:
    run_finished:
      perDay: { casual: 3, regular: 8, grinding: 25 }
      fields:
        floors: { min: 2, max: 9 }
        kills: { min: 3, max: 25 }
        gold: { min: 20, max: 200 }
        escaped: { chance: 0.6 }
