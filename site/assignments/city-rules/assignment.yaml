# The student writes the rules, and not a species. other-languages/ has the starter in TypeScript and Java.
title: The rules of the city
rules: city
size: 40x26
populations: human:60 zombie:2

points:
  rules: 30
