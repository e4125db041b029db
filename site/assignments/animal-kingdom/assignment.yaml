# Every check here is derived from the four classes in solution/.
title: Animal Kingdom
rules: kingdom
size: 30x20

structure:
  whitetiger: [extends tiger]

points:
  bear: 25
  tiger: 30
  whitetiger: 20
  giant: 25
