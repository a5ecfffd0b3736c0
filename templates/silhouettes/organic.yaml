# Membranes and tendrils. Copy this file, change it, and name the copy as `silhouette`.
# docs/hulls.md has the notation.
kind: silhouette
name: Organic
badge: 0,-4.9 5,-2.6~ 5,4.4~ 0,4.4

keel:
  a:
    - fin 4,0 11.6,1.6~ 17,3~ 20,7.4 16.6,6.2~ 15.6,8.4 13,7.4~ 12,9.6 9,8.6~ 5,9.6
    - line 8,2.4 16,3.6~ 20,7.4
    - line 8,3.8 14,5~ 15.6,8.4
    - line 8,5.6 11.6,7~ 12,9.6
    - edge 0,-10 2.4,-8~ 5.4,0~ 11,2.6~ 9.6,6.4~ 9,9.6~ 3,13~ 0,18
    - trim 0,-6.6 2.2,-2~ 0,-.8
    - line along 7 2 9 0,.3 6,.3~ 11,-.5
  b:
    - dark taper 2.6 8,5 14,6~ 14.6,9~ 11.6,15~ 14,21
    - fin taper 6 7,6.6 17.6,5.4~ 18,1.4~ 13,-5~ 8,-11
    - line 9,6.3 17.4,5.2~ 17.6,1.4~ 13,-5~ 8,-11
    - edge 0,-12 1.4,-6~ 6,0~ 7.4,1.8~ 11,3.6~ 9.4,6.4~ 9,9.8~ 4,13.6~ 0,15.6
    - trim 0,-12 5,-3 5,.4 2,-2.4~ 0,-2.4
    - line along 7 2 9 0,.3 6,.3~ 11,-.5

bow:
  a:
    - dark taper 2.2 6,4 10,-2~ 7.6,-8~ 4,-12
    - edge
  b:
    - dark taper 2 4,3 8,-3~ 5,-9
    - edge

mid:
  a:
    - pod along 3.4 0 10 9,-.5 12.2,-.5~ 12.2,.5~ 9,.5
    - edge

stern:
  a:
    - dark taper 1.8 8,7 10.6,13~ 7,17~ 9,23
    - fin taper 2.8 4,10 6.6,15~ 2.4,20~ 4,26
    - edge
  b:
    - dark taper 1.8 2,11 1,16~ 3.6,20~ 2,26
    - fin taper 3.2 6,8 10,13~ 7,18~ 4.6,21~ 6,25
    - edge
