# The student writes the rules, and not a species. other-languages/ has the starter in TypeScript and Java.
title: The rules of the arena
rules: arena
size: 24x16

points:
  rules: 20
