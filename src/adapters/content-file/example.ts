export const SCHEMA_FILE = "guildhall.schema.json";

/** What `guildhall init` writes, with the names of the built-in games in place of `GAMES`. */
export const EXAMPLE = `# yaml-language-server: $schema=./${SCHEMA_FILE}
#
# The economy of a small racing game. Make it yours, then:
#   guildhall check   finds mistakes
#   guildhall serve   runs it, with a web app
#   guildhall plan    shows what a later change would do to your players
#   guildhall apply   carries that change out

# The built-in games to run, such as [GAMES]. Remove the line for all of them.
features: []

currencies:
  gems: { name: Gems, start: 20, transferable: true, icon: cut-diamond, emoji: 💎, color: "#5ad1ff" }

# What your server reports to POST /v1/players/{id}/events, and the fields of each.
events:
  race_finished: { place: integer, seconds: number }

# Each is a fold over a player's events. Those with a name are shown on profiles.
stats:
  races_won: { name: Races won, on: race_finished, where: { place: 1 }, fold: count }
  best_time: { name: Best time, on: race_finished, fold: lowest, of: seconds }
  podium_streak:
    name: Podiums in a row
    on: race_finished
    where: { place: { atMost: 3 } }
    fold: best_streak

# Paid every time.
payouts:
  race: { name: Race finished, on: race_finished, pay: { gems: 1 }, xp: 25 }
  win: { name: Race won, on: race_finished, where: { place: 1 }, pay: { gems: 4 } }

# Paid once.
achievements:
  racer: # A ladder, whose ids are racer_3, racer_10 and racer_100.
    name: { en: "Win {goal} races", fa: "{goal} مسابقه را ببرید" }
    icon: checkered-flag
    stat: races_won
    goals: [3, 10, 100]
    rewards: [{ gems: 10 }, { gems: 50 }, { gems: 1000 }]
  under_a_minute:
    name: Under a minute
    icon: stopwatch
    rarity: legendary
    badge: true # Only the first player to do it gets it.
    on: race_finished
    where: { seconds: { atMost: 60 } }

slots:
  car: { name: Cars, icon: race-car }
  crates: { name: Crates, icon: wooden-crate, equippable: false }

# An icon is one of game-icons.net. For a picture of your own, write image: art/red_car.png
items:
  red_car:
    name: Red car
    slot: car
    price: { gems: 5 }
    look: { colors: ["#ff8a80", "#e5322d"] }
  rally_jeep:
    name: Rally jeep
    slot: car
    rarity: rare
    price: { gems: 120 }
    look: { icon: jeep }
  champion_car:
    name: Champion’s car
    description: Five podiums in a row
    slot: car
    rarity: epic
    earned: { stat: podium_streak, goal: 5 }
    look: { icon: f1-car, colors: ["#fff3b0", "#ffb300"] }
  prize_crate:
    name: Prize crate
    slot: crates
    consumable: true
    gives: { crate_drops: 1 } # Opening it rolls this table once.
    look: { icon: wooden-crate }

# Players see the exact odds. With this pity, nobody opens ten crates without the big prize.
loot:
  crate_drops:
    drops:
      - { weight: 95, gives: { gems: { min: 3, max: 9 } } }
      - { weight: 5, gives: { gems: 50 }, pity: 10 }

# Pay a bundle, get a bundle. Make this cost 5 and drop its limit, and "guildhall check" finds a loop.
offers:
  crate:
    name: Crate of the day
    cost: { gems: 15 }
    gives: { prize_crate: 1 }
    limit: { count: 1, per: day }

leaderboards:
  fastest: { name: Fastest, stat: best_time, order: lowest, icon: stopwatch }
  winners: { stat: races_won }

# What "guildhall simulate" assumes that your players do. The server never looks at it.
simulation:
  events:
    race_finished:
      perDay: { casual: 1, regular: 5, grinding: 30 }
      fields:
        place: { min: 1, max: 8 }
        seconds: { mean: 90, spread: 10 }
`;
