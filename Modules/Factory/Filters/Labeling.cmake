itkcl_filter(BinaryClosingByReconstruction
  TYPES uint8,Flat uint8,Ball
  SAMPLES "SetForegroundValue(7)"
  RESULT "Identical"
  ITK_RUNS "An empty element"
)
itkcl_filter(BinaryFillhole
  TYPES uint8 int16 uint16
  SAMPLES "SetForegroundValue(7)"
  RESULT "Identical"
)
itkcl_filter(BinaryOpeningByReconstruction
  TYPES uint8,Flat uint8,Ball
  SAMPLES "SetForegroundValue(7) SetFullyConnected(true)"
  RESULT "Identical"
  ITK_RUNS "An empty element"
)
itkcl_filter(ConnectedComponent
  TYPES uint8,uint32,uint8 I,uint32,uint8 I,I,I I,uint64,I uint8,uint16,uint8 int32,int32,int32 uint64,uint64,uint64
  SAMPLES "SetFullyConnected(false)" "SetFullyConnected(true)"
  RESULT "Identical, label numbers included"
)
itkcl_filter(ConnectedThreshold
  TYPES T,uint8 T,T
  TEST_TYPES X,uint8@3
  SAMPLES "SetUpper(70) AddSeed({0, 0}) AddSeed({9, 9}) AddSeed({20, 5})"
  RESULT "Identical"
)
itkcl_filter(LabelStatistics NAMED_ONLY
  TYPES float,uint32 int16,uint8 double,int64
  SAMPLES "WithLabels()"
  RESULT "Counts, extremes and boxes identical; sums differ by their order of addition. A variance that rounds below \
zero is zero. Adds centroids and physical sizes; has no histograms or medians"
  ITK_RUNS "Labels that are not integers. A device without double"
)
itkcl_filter(RelabelComponent NAMED_ONLY
  TYPES uint32,uint32 int16,int16 uint16,uint8 uint64,float
  RESULT "Identical"
  ITK_RUNS "Labels that are not integers"
)
