itkcl_generated_case(RecursiveGaussian2D patches:2 float SmoothingRecursiveGaussian Sigma=8)

set(STEPS_SmoothingRecursiveGaussianImageFilterTest
  float RecursiveGaussian Sigma=3 Direction=0 RecursiveGaussian Sigma=3 Direction=1 RescaleToBytes)
set(STEPS_itkHessianToObjectnessMeasureImageFilterTest
  float Objectness Sigma=1 Gamma=0.5 ScaleObjectnessMeasure=0 BrightObject=0)
