itkcl_generated_case(BinaryThreshold3D noise:3 float BinaryThreshold LowerThreshold=0 UpperThreshold=5e5)
itkcl_generated_case(Intensity3D patches:3 int16
  ShiftScale Shift=-100.5 Scale=1.3 RescaleIntensity OutputMinimum=-1000 OutputMaximum=3000 Multiply Constant2=17)
