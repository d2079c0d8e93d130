# A realm to try the plugin in: run "guildhall serve" in this folder.
plugins: [./index.js]
features: [] # No built-in game.
settings:
  digging: { restSeconds: 5 }
