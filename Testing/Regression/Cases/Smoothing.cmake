itkcl_generated_case(Median2D noise:2 uint8 Median Radius=2)
itkcl_generated_case(Median3D noise:3 int16 Median Radius=1)
itkcl_generated_case(DiscreteGaussian2D patches:2 float DiscreteGaussian Variance=4)
itkcl_generated_case(DiscreteGaussian3D patches:3 int16 DiscreteGaussian Variance=2)
