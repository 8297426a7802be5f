itkcl_generated_case(Demons2D patches:2 float Demons Shift=1.5 NumberOfIterations=20 StandardDeviations=1)
