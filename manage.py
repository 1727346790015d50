#!/usr/bin/env python
from builder.cli import main

if __name__ == "__main__":
    main()
