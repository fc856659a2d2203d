<gameList><game><path>./game.mock</path><name>Toy Quest</name><desc>Press on.</desc><players>1-2</players></game></gameList>
