itkcl_generated_case(GrayscaleMorphology3D noise:3 int16
  GrayscaleDilate Kernel=box Radius=2 GrayscaleMorphologicalOpening Kernel=ball Radius=2
  MorphologicalGradient Kernel=ball Radius=1)
itkcl_generated_case(BinaryMorphology2D noise:2 uint8
  BinaryThreshold LowerThreshold=248 BinaryMorphologicalClosing Kernel=ball Radius=4)

set(STEPS_MathematicalMorphologyBinaryFiltersTest uint8
  BinaryThreshold LowerThreshold=150 UpperThreshold=180 BinaryErode Kernel=ball Radius=1 ForegroundValue=255)
