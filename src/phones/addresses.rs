//! Where the console listens: only on addresses that the internet cannot reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// The port to listen on, unless it is taken.
pub const USUAL_PORT: u16 = 2600;
/// How the names begin of interfaces that lead to containers, virtual machines and tunnels.
const VIRTUAL: [&str; 12] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "podman", "tun", "wg", "zt"];

/// An address that the player has named, and that is a local one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalAddress(SocketAddr);

impl LocalAddress {
    pub fn parse(written: &str) -> Result<Self, String> {
        let numeric = written.replacen("localhost:", "127.0.0.1:", 1);
        let address: SocketAddr =
            numeric.parse().map_err(|_| "write an address and a port, as in 192.168.1.20:2600")?;
        if !is_local(address.ip()) {
            return Err(format!(
                "{} is not a local address; name this computer's own in the home network, \
                 such as 192.168.1.20",
                address.ip()
            ));
        }
        Ok(Self(address))
    }

    pub fn socket(self) -> SocketAddr {
        self.0
    }
}

/// One address of one network interface.
pub struct Interface {
    pub name: String,
    pub address: IpAddr,
}

pub fn is_local(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => it.is_private() || it.is_loopback() || it.is_link_local(),
        IpAddr::V6(it) => it.is_unique_local() || it.is_loopback(),
    }
}

/// Those of this computer that have a link.
pub fn interfaces() -> Vec<Interface> {
    use if_addrs::IfOperStatus::{Unknown, Up};
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(|it| matches!(it.oper_status, Up | Unknown) && !it.is_p2p())
        .map(|it| Interface { address: it.ip(), name: it.name })
        .collect()
}

/// The addresses that a phone in the home may reach, the likeliest first. With none, it is the
/// one that only this computer reaches.
pub fn choose(interfaces: &[Interface]) -> Vec<IpAddr> {
    let is_real = |it: &&Interface| {
        let name = it.name.to_lowercase();
        !VIRTUAL.iter().any(|start| name.starts_with(start))
    };
    let private = |it: &Interface| match it.address {
        IpAddr::V4(address) if address.is_private() => Some(address),
        _ => None,
    };
    let mut chosen: Vec<Ipv4Addr> = interfaces.iter().filter(is_real).filter_map(private).collect();
    // Most routers give out 192.168, some 10, and hardly any 172.
    chosen.sort_by_key(|it| (it.octets()[0] != 192, *it));
    chosen.dedup();
    if chosen.is_empty() {
        chosen.push(Ipv4Addr::LOCALHOST);
    }
    chosen.into_iter().map(IpAddr::V4).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(list: &[(&str, &str)]) -> Vec<String> {
        let interface = |&(name, address): &(&str, &str)| Interface {
            name: name.into(),
            address: address.parse().unwrap(),
        };
        choose(&Vec::from_iter(list.iter().map(interface)))
            .iter()
            .map(|it| it.to_string())
            .collect()
    }

    #[test]
    fn home_networks_are_chosen_and_neither_the_internet_nor_containers_nor_tunnels() {
        let list = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth1", "172.20.1.4"),
            ("eth0", "10.0.0.7"),
            ("eth2", "203.0.113.9"),
            ("wlan0", "192.168.178.23"),
            ("wlan0", "2001:db8::1"),
            ("wg0", "10.8.0.2"),
            ("tailscale0", "100.64.0.3"),
            ("vEthernet (WSL)", "172.28.0.1"),
        ];
        assert_eq!(chosen(&list), ["192.168.178.23", "10.0.0.7", "172.20.1.4"]);
        assert_eq!(chosen(&[("eth0", "203.0.113.9")]), ["127.0.0.1"]);
    }

    #[test]
    fn only_a_local_address_can_be_named() {
        for good in ["127.0.0.1:0", "localhost:80", "192.168.1.20:2600", "[::1]:0", "[fd00::1]:1"] {
            assert!(LocalAddress::parse(good).is_ok(), "{good}");
        }
        for open in ["0.0.0.0:2600", "[::]:2600", "203.0.113.9:2600", "[2001:db8::1]:1"] {
            assert!(LocalAddress::parse(open).unwrap_err().contains("not a local"), "{open}");
        }
        assert!(LocalAddress::parse("2600").unwrap_err().contains("address and a port"));
    }
}
