itkcl_filter(DiscreteGaussian
  TYPES T,T
  TEST_TYPES X,X@3 Vector<float>,Vector<float>@3 int16,int16@4 Covariant<float>,Covariant<float>@4
  SAMPLES "SetVariance(1)" "SetVariance(16)" "SetFilterDimensionality(0)"
  RESULT "Identical"
  ITK_RUNS "A boundary condition other than zero flux, constant or periodic. Periodic, for part of an image or with a \
kernel wider than it. In four dimensions, a request for part of the third axis of several volumes. A device without double"
)
itkcl_filter(Median
  TYPES T,T
  TEST_TYPES X,X@3
  SAMPLES "SetRadius(1)" "SetRadius({6, 6})" "SetRadius({1, 1400})"
  RESULT "Identical. A NaN, for which ITK's is undefined, sorts beyond the infinity of its sign"
  ITK_RUNS "A window of 2^32 pixels or more"
)
