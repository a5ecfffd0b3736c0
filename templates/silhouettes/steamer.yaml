# A ship of the sea, under steam. Copy this file, change it, and name the copy as `silhouette`.
# docs/reference/hulls.md has the notation.
kind: silhouette
name: Steamer
seams: 2
planks: yes
badge: 0,-4.5 4.2,-3 4.2,2 0,4.8

keel:
  ram:
    - dark 0,-13 1,-9 2,-5 0,-5
    - edge 0,-10.4 7.6,-3~ 10.4,3~ 10.2,9~ 6.6,14~ 0,15.6
    - trim 0,-10.4 10,-7 7,-1 0,-4.4
    - line 0,-10.4 0,-4.4
    - dark at 0 -2.8 0,-.8 .8,-.8~ .8,.8~ 0,.8
    - line 0,11.4 9,11.4
  raft:
    - pod 0,-10 8,-5~ 11.6,1.2~ 11.6,9~ 7,14~ 0,16
    - line along 2 2 8 9,0 11.5,0
    - edge 0,-8 6.6,-4.6~ 10,1.2~ 10,9~ 6,13~ 0,14.2
    - spar 0,-1.4 4,-1.4~ 8,.4
    - fin at 0 -3.8 0,-1 1.6,-1 1.6,1 0,1
    - line 0,11.2 9,11.2

bow:
  anchors:
    - dark 7,3 12.4,3 12.4,3.7 7,3.7
    - spar 12,3.4 12,7.4
    - dark 10.6,5.8 12,8~ 13.4,5.8 13.2,7.4~ 12,8.2 10.8,7.4~ 10.6,5.8
    - edge
  clean:
    - edge

mid:
  sponsons:
    - dark along 15 0 10 9,-.27 15.4,-.27 15.4,-.23 9,-.23
    - fin along 15 0 10 8.6,-.56 13,-.48~ 13,-.02~ 8.6,.06
    - edge
    - line 0,-.8 11,-.8
    - fin at 0 2.2 0,-2.6 1.9,-2.6~ 1.9,2.6~ 0,2.6
    - dark at 0 2.2 0,-1.8 1.2,-1.8~ 1.2,1.8~ 0,1.8
  paddles:
    - fin 8.6,-1 14,0~ 14,2 14,8 14,10~ 8.6,11
    - dark along 1.8 1.4 8.6 10.8,-.26 13.2,-.26 13.2,.26 10.8,.26
    - edge
    - line 0,-.8 11,-.8

waist:
  boats:
    - spar along 4 1.6 8.4 9,0 12,0
    - sail 12.2,-.4 14.2,5~ 12.2,10.4 10.4,5~ 12.2,-.4
    - line along 1.6 3 7 11.4,0 13,0
    - edge
    - line 0,-.8 11,-.8

stern:
  screw:
    - dark 0,12 .5,12 .5,18 0,18
    - dark .3,16.8 1.6,15.6~ 3.8,16.2~ 3.4,17.6~ .3,16.8
    - fin 0,17.6 .8,18~ .4,20 0,20
    - edge
    - line 0,-.8 12,-.8
