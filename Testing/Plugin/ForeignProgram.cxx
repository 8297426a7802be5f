namespace itk
{
void
LoadPlugin(const char * path);
}

int
main(int, char ** argv)
{
  itk::LoadPlugin(argv[1]);
}
