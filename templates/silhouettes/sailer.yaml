# A ship of the sea, under sail. Copy this file, change it, and name the copy as `silhouette`.
# docs/reference/hulls.md has the notation.
kind: silhouette
name: Sailer
seams: 1.4
planks: yes
badge: 0,-4.5 4,-4.5 4,1~ 2,3.6~ 0,4.8

keel:
  bluff:
    - dark 0,-15 .3,-15 .6,-7 0,-7
    - sail 0,-12 4.6,-11.6 4.2,-9.6~ 0,-10
    - spar 0,-12 5,-11.6
    - edge 0,-7.6 6.4,-6~ 10.4,0~ 10.6,6~ 9.4,11~ 7.6,13.4 0,13.8
    - spar 0,-2 5,-2~ 9,.2
    - dark at 0 -4.2 0,-.8 .8,-.8~ .8,.8~ 0,.8
    - trim 0,11.6 10,11.6 10,14 0,14
  sharp:
    - dark 0,-16 .3,-16 .6,-8 0,-8
    - sail 0,-15.4 3,-9~ 3.6,-5 0,-7
    - spar 0,-15.6 5.4,-4
    - edge 0,-9 7.4,-2.6~ 10.4,3~ 10.2,8.6~ 7,13.2 0,13.6
    - spar 0,-2.2 8,0
    - dark at 0 -4.6 0,-.7 .7,-.7~ .7,.7~ 0,.7
    - line 0,11.4 9,11.4

bow:
  catheads:
    - spar 8,2 12.6,.4
    - spar 12.6,.4 12.6,4.6
    - dark 11.2,3.2 12.6,5.2~ 14,3.2 13.8,4.8~ 12.6,5.4 11.4,4.8~ 11.2,3.2
    - edge
  foreyard:
    - sail 7,4 15.4,4.6 14.6,.8~ 7,0
    - line 11.4,4.3 11.2,.9
    - spar 7,4 16,4.6
    - edge

mid:
  yards:
    - sail along 15 0 10 8,0 16,.04 15.2,-.26~ 8,-.3
    - line along 15 0 10 12.4,.02 12.2,-.24
    - spar along 15 0 10 8,0 16.8,.04
    - dark along 3 1 9 9,-.11 11.8,-.11 11.8,.11 9,.11
    - edge
    - line 0,-.8 11,-.8
  studding-sails:
    - sail along 13 0 10 8,.1 16.4,.18 15.8,-.18~ 8,-.24
    - line along 13 0 10 13.6,.15 13.4,-.14
    - spar along 13 0 10 8,.1 17,.18
    - fin along 13 0 10 9,.24 11.8,.26 11.8,.44 9,.46
    - edge
    - line 0,-.8 11,-.8

waist:
  channels:
    - fin 9,1 12,1.6 12,8.4 9,9
    - line along 1.2 2 8 9,0 12,0
    - edge
    - line 0,-.8 11,-.8

stern:
  galleries:
    - pod 7,6 11.8,7.4 11.8,11 6,12.6
    - line along 1.2 7.6 10.8 8,0 11.8,0
    - fin 0,12 .7,12 .5,16.4 0,16.4
    - dark 3.4,13 4.4,13 4.4,15 3.4,15
    - edge
    - line 0,-.8 12,-.8
  mizzen:
    - sail 7,5 14.4,5.6 13.8,1.8~ 7,1
    - spar 7,5 15,5.6
    - sail 0,12 1.8,15~ 0,18.4
    - spar 0,12 0,19
    - edge
    - line 0,-.8 12,-.8
