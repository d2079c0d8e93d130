# Guildhall with one more Saucer game: run "guildhall serve" in this folder.
plugins: [./dunk.js]
