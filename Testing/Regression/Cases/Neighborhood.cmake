itkcl_generated_case(Neighborhood3D patches:3 int16 Mean Radius=2 GradientMagnitude)

set(bilateral Bilateral DomainSigma=4 RangeSigma=20 DomainMu=2.5)
set(STEPS_itkBilateralImageFilterTest3 uint8 ${bilateral} ${bilateral} ${bilateral})
