itkcl_generated_case(Projection3D noise:3 int16 MaximumProjection ProjectionDimension=0)
if(Smoothing IN_LIST ITKCL_BUILT_FAMILIES)
  itkcl_generated_case(Pipeline3D noise:3 int16 Median Radius=1 DiscreteGaussian Variance=1 OtsuThreshold)
endif()
