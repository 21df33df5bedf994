version: v2
lint:
  use: [STANDARD]
breaking:
  use: [FILE]
  # Release 0.1.0 had none of these options. tests/promises/test_proto_options.py holds their values.
  except:
    - FILE_SAME_CSHARP_NAMESPACE
    - FILE_SAME_GO_PACKAGE
    - FILE_SAME_JAVA_MULTIPLE_FILES
    - FILE_SAME_JAVA_PACKAGE
