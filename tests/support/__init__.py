"""What the tests share. None of it uses the product to judge the product."""
