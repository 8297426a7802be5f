itkcl_filter(OtsuThreshold
  TYPES T,uint8,uint8 T,int16,int16 uint16,uint16,uint16
  TEST_TYPES X,uint8,uint8@3
  RESULT "Identical. A NaN, which can spoil ITK's range, is left out of the range and counted in the middle bin"
  ITK_RUNS "Bins that overlap or are not finite, as from an infinite pixel or an empty mask. A device without double"
)
itkcl_filter(Statistics
  TYPES T
  TEST_TYPES X@3
  RESULT "Extremes identical, sums to the last bit or two. A variance that rounds below zero is zero"
  ITK_RUNS "A device without double"
)
